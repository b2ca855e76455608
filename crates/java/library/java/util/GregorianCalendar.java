package java.util;

public class GregorianCalendar extends Calendar {
    public GregorianCalendar() {
        super(System.currentTimeMillis());
    }

    public GregorianCalendar(int year, int month, int day) {
        this(year, month, day, 0, 0, 0);
    }

    public GregorianCalendar(int year, int month, int day, int hour, int minute) {
        this(year, month, day, hour, minute, 0);
    }

    public GregorianCalendar(int year, int month, int day, int hour, int minute, int second) {
        super(0);
        set(year, month, day, hour, minute, second);
    }

    public boolean isLeapYear(int year) {
        return CivilTime.isLeap(year);
    }

    public void add(int field, int amount) {
        if (amount == 0) {
            return;
        }
        if (field == YEAR || field == MONTH) {
            long months = get(YEAR) * 12L + get(MONTH) + amount * (field == YEAR ? 12L : 1L);
            int year = (int) (months / 12);
            int month = (int) (months % 12);
            // A day that the new month lacks becomes its last.
            set(year, month, Math.min(get(DATE), CivilTime.daysIn(year, month)));
        } else {
            setTimeInMillis(getTimeInMillis() + amount * lengthOf(field));
        }
    }

    private static long lengthOf(int field) {
        return switch (field) {
            case DATE, DAY_OF_YEAR, DAY_OF_WEEK -> CivilTime.DAY;
            case HOUR, HOUR_OF_DAY -> 3_600_000L;
            case MINUTE -> 60_000L;
            case SECOND -> 1000L;
            case MILLISECOND -> 1L;
            default -> throw unsupported("Adding to", field);
        };
    }
}
