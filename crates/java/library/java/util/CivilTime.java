package java.util;

/** Turns moments into calendar fields and back. The only time zone is UTC. */
final class CivilTime {
    static final long DAY = 86_400_000L;
    private static final int FIRST_YEAR = 1583;
    private static final int LAST_YEAR = 1_000_000;

    private CivilTime() {}

    /** The fields of a moment, indexed by Calendar's constants. */
    static int[] split(long millis) {
        long day = Math.floorDiv(millis, DAY);
        int time = (int) (millis - day * DAY);
        int year = checkYear(1970 + (day * 400) / 146_097 + 1);
        while (firstDay(year, 0) > day) {
            year--;
        }
        int month = Calendar.DECEMBER;
        while (firstDay(year, month) > day) {
            month--;
        }
        int[] fields = new int[Calendar.MILLISECOND + 1];
        fields[Calendar.YEAR] = year;
        fields[Calendar.MONTH] = month;
        fields[Calendar.DATE] = (int) (day - firstDay(year, month)) + 1;
        fields[Calendar.DAY_OF_YEAR] = (int) (day - firstDay(year, 0)) + 1;
        // 1970 began on a Thursday.
        fields[Calendar.DAY_OF_WEEK] = (int) Math.floorMod(day + 4, 7L) + Calendar.SUNDAY;
        fields[Calendar.HOUR_OF_DAY] = time / 3_600_000;
        fields[Calendar.AM_PM] = fields[Calendar.HOUR_OF_DAY] / 12;
        fields[Calendar.HOUR] = fields[Calendar.HOUR_OF_DAY] % 12;
        fields[Calendar.MINUTE] = (time / 60_000) % 60;
        fields[Calendar.SECOND] = (time / 1000) % 60;
        fields[Calendar.MILLISECOND] = time % 1000;
        return fields;
    }

    /** A field that is out of its range carries over into the larger ones. */
    static long join(int[] fields) {
        long day =
            firstDay(fields[Calendar.YEAR], fields[Calendar.MONTH]) + fields[Calendar.DATE] - 1;
        long minute = (day * 24 + fields[Calendar.HOUR_OF_DAY]) * 60 + fields[Calendar.MINUTE];
        return (minute * 60 + fields[Calendar.SECOND]) * 1000 + fields[Calendar.MILLISECOND];
    }

    static int daysIn(int year, int month) {
        return (int) (firstDay(year, month + 1) - firstDay(year, month));
    }

    static boolean isLeap(int year) {
        return checkYear(year) % 4 == 0 && (year % 100 != 0 || year % 400 == 0);
    }

    /** The day that a month begins on, counted from the start of 1970. Months count from 0. */
    private static long firstDay(int year, int month) {
        int wholeYear = checkYear((long) year + Math.floorDiv(month, 12));
        int monthOfYear = Math.floorMod(month, 12);
        int februaryLack = monthOfYear < 2 ? 0 : isLeap(wholeYear) ? 1 : 2;
        return (
            daysBefore(wholeYear) - daysBefore(1970) + (367 * monthOfYear + 5) / 12 - februaryLack
        );
    }

    private static long daysBefore(int year) {
        long past = year - 1;
        return past * 365 + past / 4 - past / 100 + past / 400;
    }

    /** Java changes to the Julian calendar for early dates. */
    private static int checkYear(long year) {
        if (year < FIRST_YEAR || year > LAST_YEAR) {
            throw Checks.refuse(
                "Dates before 1583 or after the year 1000000 are not supported here."
            );
        }
        return (int) year;
    }
}
