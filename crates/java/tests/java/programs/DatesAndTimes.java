import java.time.*;
import java.time.format.*;
import java.time.temporal.*;
import java.util.*;
import java.util.function.Supplier;

public class DatesAndTimes {
    static void show(Supplier<?>... results) {
        for (Supplier<?> result : results) {
            try {
                System.out.println(result.get());
            } catch (RuntimeException failure) {
                System.out.println(failure);
            }
        }
    }

    static String all(Object... values) { return Arrays.toString(values); }

    static void read(String pattern, TemporalQuery<?> query, String... texts) {
        for (String text : texts) {
            show(() -> DateTimeFormatter.ofPattern(pattern).parse(text, query));
        }
    }

    public static void main(String[] args) {
        Random random = new Random(7);
        int[] digests = new int[6];
        for (int round = 0; round < 300; round++) {
            LocalDate one = LocalDate.ofEpochDay(random.nextInt(round < 50 ? 9_000_000 : 900) - (round < 50 ? 4_000_000 : 0));
            LocalDate other = one.plusDays(random.nextInt(140) - 70).plusYears(random.nextInt(3) - 1);
            LocalDateTime start = one.atTime(LocalTime.ofNanoOfDay(random.nextLong(86_400_000) * 1_000_000));
            LocalDateTime end = other.atTime(random.nextInt(24), random.nextInt(60));
            Duration gap = Duration.between(start, end);
            String counts = "";
            for (ChronoUnit unit : Arrays.copyOf(ChronoUnit.values(), ChronoUnit.ERAS.ordinal())) {
                counts += unit.between(start, end) + " " + start.plus(round - 150, unit);
            }
            Instant instant = Instant.EPOCH.plus(gap);
            String[] lines = {
                all(one, one.getDayOfWeek(), one.getDayOfYear(), one.hashCode(), one.compareTo(other), LocalDate.parse(one.toString())),
                all(Period.between(one, other), Period.between(one, other).hashCode(), one.minus(Period.between(one, other))),
                all(gap, gap.hashCode(), gap.toMillis(), gap.toMinutesPart(), gap.dividedBy(7), gap.multipliedBy(-3), Duration.parse(gap.toString())),
                counts,
                all(instant, instant.toEpochMilli(), instant.truncatedTo(ChronoUnit.HOURS), start.hashCode(), start.compareTo(end), YearMonth.from(one), YearMonth.from(one).hashCode()),
                all(start.format(DateTimeFormatter.ofPattern("y yy yyyy u YYYY D DDD E EEEE MMM LLLL h:m a kk K SS")), start.format(DateTimeFormatter.ISO_DATE_TIME)),
            };
            for (int kind = 0; kind < lines.length; kind++) {
                digests[kind] = digests[kind] * 31 + lines[kind].hashCode();
                if (round % 150 == 0) System.out.println(lines[kind]);
            }
        }
        System.out.println(Arrays.toString(digests));
        LocalDate day = LocalDate.of(2024, Month.JANUARY, 31);
        LocalTime time = LocalTime.of(23, 5);
        show(() -> all(day.plusMonths(1), day.withMonth(4), day.with(DayOfWeek.SUNDAY), day.with(Month.JUNE), time.plusHours(2), time.minusNanos(1000)),
            () -> all(day.with(TemporalAdjusters.next(DayOfWeek.WEDNESDAY)), day.atTime(time).with(TemporalAdjusters.lastInMonth(DayOfWeek.FRIDAY)), day.with(TemporalAdjusters.dayOfWeekInMonth(2, DayOfWeek.MONDAY))),
            () -> all(Year.of(1900).isLeap(), Year.of(2024).plusYears(1).atMonth(2).atEndOfMonth(), YearMonth.parse("2024-02").lengthOfMonth(), Month.MAY.minus(7), Month.MAY.getDisplayName(TextStyle.NARROW, Locale.US)),
            () -> all(day.datesUntil(day.plusDays(2)).toList(), Period.parse("P1Y14M2W").normalized(), Period.ZERO, Duration.ZERO, Duration.parse("-P1DT-0.5S"), Instant.parse("2020-02-03T04:05:00Z")),
            () -> all(ChronoUnit.HALF_DAYS, ChronoField.CLOCK_HOUR_OF_AMPM, day.get(ChronoField.DAY_OF_WEEK), LocalDate.MAX, LocalDateTime.MIN, day.format(DateTimeFormatter.BASIC_ISO_DATE)),
            () -> LocalDate.of(2023, 2, 29), () -> LocalDate.of(2023, 4, 31), () -> LocalDate.of(2023, 13, 32), () -> day.withDayOfMonth(32),
            () -> LocalDate.ofYearDay(2023, 366), () -> LocalTime.of(24, 60), () -> Month.of(0), () -> DayOfWeek.of(8), () -> LocalDate.MAX.plusDays(1),
            () -> day.plus(Duration.ofDays(1)), () -> time.plus(Period.ofDays(1)), () -> Duration.between(day, day), () -> day.get(ChronoField.HOUR_OF_DAY),
            () -> Instant.EPOCH.plus(1, ChronoUnit.WEEKS), () -> Duration.of(1, ChronoUnit.MONTHS), () -> ChronoUnit.DAYS.between(day, time),
            () -> Duration.parse("PT"), () -> Period.parse("1Y"), () -> Instant.parse("2020-02-30T04:05:00Z"), () -> Period.ZERO.plus(Duration.ZERO),
            () -> LocalTime.parse("10:15:3"), () -> LocalTime.parse("10:15:30.5"), () -> LocalTime.parse("24:00"), () -> LocalDateTime.parse("2020-01-01 10:00"),
            () -> LocalDate.parse("20240229", DateTimeFormatter.BASIC_ISO_DATE), () -> time.format(DateTimeFormatter.ofPattern("YYYY")));
        for (String text : new String[] {"2023-02-30", "2023-2-3", "", "12023-01-01", "+2023-01-01", "-5", "2023-01-011", "x".repeat(70)}) {
            show(() -> LocalDate.parse(text));
        }
        for (String pattern : new String[] {"HH:mm", "'Day' d 'o''clock' '' MMMMM", "ddd", "at", "T", "'open", "#"}) {
            show(() -> day.format(DateTimeFormatter.ofPattern(pattern)));
        }
        read("dd/MM/yyyy", LocalDate::from, "31/02/2023", "32/13/2023", "1/2/2023", "01/02/23", "01/02/0000", "01-02-2023");
        read("d/M/yy", LocalDate::from, "1/2/99", "1/2/1999", "-1/2/99", "+1/2/99");
        read("yyyyMMdd", LocalDate::from, "20230405", "2023045", "202304051");
        read("EEE, MMMM d, yyyy", LocalDate::from, "Mon, January 1, 2024", "Tue, January 1, 2024", "Mon, Jan 1, 2024", "mon, January 1, 2024");
        read("h:mm a", LocalTime::from, "12:05 AM", "0:05 PM", "13:05 PM", "1:05 pm");
        read("HH:mm a", LocalTime::from, "13:00 PM", "10:00 PM");
        read("Hmm", LocalTime::from, "930", "2561");
        read("hh", LocalTime::from, "09");
        read("yyyy-MM-dd", LocalDateTime::from, "2020-01-01");
        read("yyyy-MM-dd HH:mm", LocalDateTime::from, "2020-01-01 24:00", "2020-01-01 24:01");
        read("MM/yy", YearMonth::from, "07/27");
        read("MM", Month::from, "07", "13");
    }
}
