package java.util;

import java.internal.Moment;
import java.io.Serializable;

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

    public long getTime() {
        return millis;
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
