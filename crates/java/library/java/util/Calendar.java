package java.util;

import java.internal.Moment;
import java.io.Serializable;

/** A lenient calendar in UTC. It knows the fields of a date and a time, but not those of weeks. */
public abstract class Calendar implements Serializable, Cloneable, Comparable<Calendar>, Moment {
    public static final int YEAR = 1,
        MONTH = 2,
        DATE = 5,
        DAY_OF_MONTH = 5,
        DAY_OF_YEAR = 6;
    public static final int DAY_OF_WEEK = 7,
        AM_PM = 9,
        HOUR = 10,
        HOUR_OF_DAY = 11;
    public static final int MINUTE = 12,
        SECOND = 13,
        MILLISECOND = 14;
    public static final int AM = 0,
        PM = 1;
    public static final int SUNDAY = 1,
        MONDAY = 2,
        TUESDAY = 3,
        WEDNESDAY = 4,
        THURSDAY = 5;
    public static final int FRIDAY = 6,
        SATURDAY = 7;
    public static final int JANUARY = 0,
        FEBRUARY = 1,
        MARCH = 2,
        APRIL = 3,
        MAY = 4,
        JUNE = 5;
    public static final int JULY = 6,
        AUGUST = 7,
        SEPTEMBER = 8,
        OCTOBER = 9,
        NOVEMBER = 10;
    public static final int DECEMBER = 11;

    /** As they were set: they come back into range only when something is read. */
    private int[] values;

    Calendar(long millis) {
        values = CivilTime.split(millis);
    }

    public static Calendar getInstance() {
        return new GregorianCalendar();
    }

    public abstract void add(int field, int amount);

    public int get(int field) {
        boolean derived =
            field == DAY_OF_YEAR || field == DAY_OF_WEEK || field == AM_PM || field == HOUR;
        if (!derived && !isSettable(field)) {
            throw unsupported("Reading", field);
        }
        getTimeInMillis();
        return values[field];
    }

    public void set(int field, int value) {
        if (!isSettable(field)) {
            throw unsupported("Setting", field);
        }
        values[field] = value;
    }

    public final void set(int year, int month, int day) {
        values[YEAR] = year;
        values[MONTH] = month;
        values[DATE] = day;
    }

    public final void set(int year, int month, int day, int hour, int minute) {
        set(year, month, day);
        values[HOUR_OF_DAY] = hour;
        values[MINUTE] = minute;
    }

    public final void set(int year, int month, int day, int hour, int minute, int second) {
        set(year, month, day, hour, minute);
        values[SECOND] = second;
    }

    public long getTimeInMillis() {
        long millis = CivilTime.join(values);
        values = CivilTime.split(millis);
        return millis;
    }

    public void setTimeInMillis(long millis) {
        values = CivilTime.split(millis);
    }

    public final Date getTime() {
        return new Date(getTimeInMillis());
    }

    public final void setTime(Date date) {
        setTimeInMillis(Objects.requireNonNull(date, "date must not be null").getTime());
    }

    public int getActualMaximum(int field) {
        int[] settled = CivilTime.split(CivilTime.join(values));
        return switch (field) {
            case MONTH -> DECEMBER;
            case DATE -> CivilTime.daysIn(settled[YEAR], settled[MONTH]);
            case DAY_OF_YEAR -> CivilTime.isLeap(settled[YEAR]) ? 366 : 365;
            default -> throw unsupported("The maximum of", field);
        };
    }

    public int compareTo(Calendar other) {
        return Long.compare(CivilTime.join(values), CivilTime.join(other.values));
    }

    public boolean before(Object other) {
        return other instanceof Calendar calendar && compareTo(calendar) < 0;
    }

    public boolean after(Object other) {
        return other instanceof Calendar calendar && compareTo(calendar) > 0;
    }

    public boolean equals(Object other) {
        return other instanceof Calendar calendar && compareTo(calendar) == 0;
    }

    public int hashCode() {
        throw Checks.refuse("The hash code of a Calendar is not supported here.");
    }

    public String toString() {
        throw Checks.refuse("Printing a Calendar is not supported here. Print its getTime().");
    }

    public Object clone() {
        try {
            Calendar copy = (Calendar) super.clone();
            copy.values = values.clone();
            return copy;
        } catch (CloneNotSupportedException impossible) {
            throw new IllegalStateException(impossible);
        }
    }

    static RuntimeException unsupported(String action, int field) {
        return Checks.refuse(action + " field " + field + " of a Calendar is not supported here.");
    }

    private static boolean isSettable(int field) {
        return (
            field == YEAR ||
            field == MONTH ||
            field == DATE ||
            (field >= HOUR_OF_DAY && field <= MILLISECOND)
        );
    }
}
