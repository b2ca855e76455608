package java.util;

import java.internal.Moment;
import java.io.Serializable;
import java.time.Instant;

public class Date implements Serializable, Cloneable, Comparable<Date>, Moment {
    private static final String WEEKDAYS = "SunMonTueWedThuFriSat";
    private static final String MONTHS = "JanFebMarAprMayJunJulAugSepOctNovDec";
    private long millis;

    public Date() {
        this(System.currentTimeMillis());
    }

    public Date(long millis) {
        this.millis = millis;
    }

    public Date(int year, int month, int day) {
        this(year, month, day, 0, 0, 0);
    }

    public Date(int year, int month, int day, int hour, int minute) {
        this(year, month, day, hour, minute, 0);
    }

    public Date(int year, int month, int day, int hour, int minute, int second) {
        this(new GregorianCalendar(1900 + year, month, day, hour, minute, second).getTimeInMillis());
    }

    public int getYear() {
        return CivilTime.split(millis)[Calendar.YEAR] - 1900;
    }

    public int getMonth() {
        return CivilTime.split(millis)[Calendar.MONTH];
    }

    public int getDate() {
        return CivilTime.split(millis)[Calendar.DATE];
    }

    public int getDay() {
        return CivilTime.split(millis)[Calendar.DAY_OF_WEEK] - Calendar.SUNDAY;
    }

    public int getHours() {
        return CivilTime.split(millis)[Calendar.HOUR_OF_DAY];
    }

    public int getMinutes() {
        return CivilTime.split(millis)[Calendar.MINUTE];
    }

    public int getSeconds() {
        return CivilTime.split(millis)[Calendar.SECOND];
    }

    public long getTime() {
        return millis;
    }

    public static Date from(Instant instant) {
        return new Date(instant.toEpochMilli());
    }

    public Instant toInstant() {
        return Instant.ofEpochMilli(getTime());
    }

    public void setTime(long millis) {
        this.millis = millis;
    }

    public boolean before(Date other) {
        return getTime() < other.getTime();
    }

    public boolean after(Date other) {
        return getTime() > other.getTime();
    }

    public int compareTo(Date other) {
        return Long.compare(getTime(), other.getTime());
    }

    public boolean equals(Object other) {
        return other instanceof Date date && getTime() == date.getTime();
    }

    public int hashCode() {
        return Long.hashCode(getTime());
    }

    public Object clone() {
        try {
            return super.clone();
        } catch (CloneNotSupportedException impossible) {
            throw new IllegalStateException(impossible);
        }
    }

    public String toString() {
        int[] fields = CivilTime.split(millis);
        return String.format(
            "%s %s %02d %02d:%02d:%02d UTC %d",
            name(WEEKDAYS, fields[Calendar.DAY_OF_WEEK] - Calendar.SUNDAY),
            name(MONTHS, fields[Calendar.MONTH]),
            fields[Calendar.DATE],
            fields[Calendar.HOUR_OF_DAY],
            fields[Calendar.MINUTE],
            fields[Calendar.SECOND],
            fields[Calendar.YEAR]
        );
    }

    private static String name(String names, int index) {
        return names.substring(index * 3, index * 3 + 3);
    }
}
