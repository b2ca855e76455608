import java.time.*;
import java.time.format.*;
import java.time.temporal.*;
import java.util.*;
import java.util.concurrent.Callable;

public class Offsets {
    static void show(Callable<Object> code) {
        try {
            System.out.println(code.call());
        } catch (Exception thrown) {
            System.out.println(thrown);
        }
    }

    public static void main(String[] args) {
        OffsetDateTime east = OffsetDateTime.parse("2024-02-29T23:30:15.250+05:30");
        OffsetDateTime west = east.withOffsetSameInstant(ZoneOffset.ofHours(-8));
        Instant instant = east.toInstant();
        ZonedDateTime zoned = instant.atZone(ZoneId.of("UTC"));
        Clock clock = Clock.fixed(instant, ZoneId.of("GMT+9"));
        show(() -> List.of(east, west, instant, zoned, clock, east.toZonedDateTime(), west.atZoneSameInstant(ZoneId.of("UTC-03:30"))));
        show(() -> List.of(east.equals(west), east.isEqual(west), east.compareTo(west), west.compareTo(east.plusHours(1)), east.isAfter(west.minusSeconds(1))));
        show(() -> List.of(east.compareTo(east.plusDays(3)), east.compareTo(west.plus(5, ChronoUnit.NANOS)), east.hashCode(), zoned.hashCode(), clock.hashCode()));
        show(() -> List.of(east.plusYears(1), east.minusWeeks(2), east.withMonth(4), east.truncatedTo(ChronoUnit.HOURS), east.plus(Period.ofDays(1)), east.minus(Duration.ofMinutes(45))));
        show(() -> List.of(east.getDayOfWeek(), east.getDayOfYear(), west.toLocalTime(), west.getOffset(), east.toEpochSecond(), east.get(ChronoField.OFFSET_SECONDS)));
        show(() -> List.of(east.with(LocalDate.of(2000, 1, 2)), east.with(ZoneOffset.UTC), east.with(Instant.EPOCH), west.with(east), east.with(TemporalAdjusters.firstDayOfMonth())));
        show(() -> List.of(Duration.between(east, west.plusHours(2)), ChronoUnit.DAYS.between(east, zoned.plusDays(3)), Duration.between(instant, zoned.plusMinutes(1)), ChronoUnit.HOURS.between(zoned, east.plusHours(5))));
        show(() -> List.of(LocalDate.now(clock), LocalTime.now(clock), LocalDateTime.now(clock), Instant.now(clock), ZonedDateTime.now(clock), OffsetDateTime.now(clock), clock.millis()));
        show(() -> List.of(LocalDate.of(2024, 1, 1).atStartOfDay(ZoneOffset.UTC), LocalDateTime.ofEpochSecond(86_400, 5, ZoneOffset.ofHours(1)), LocalDate.ofInstant(instant, ZoneOffset.of("+14"))));
        show(() -> List.of(Date.from(instant).getTime(), new Date(1500).toInstant(), LocalDate.from(east), LocalDateTime.from(zoned), Instant.from(west)));
        show(() -> List.of(zoned.plusMonths(1), zoned.isBefore(zoned.plusSeconds(1)), zoned.compareTo(east.toZonedDateTime()), zoned.equals(zoned.withZoneSameInstant(ZoneOffset.UTC)), zoned.with(ZoneOffset.ofHours(2))));
        show(() -> List.of(ZoneOffset.of("-0330"), ZoneOffset.of("+3") == ZoneOffset.ofHours(3), ZoneId.of("Z"), ZoneId.of("UTC+0"), ZoneId.of("Etc/UTC").normalized(), ZoneOffset.UTC.compareTo(ZoneOffset.ofHours(1))));
        for (String pattern : List.of("X", "XX", "XXX", "x", "xx", "xxx", "Z", "ZZZ")) {
            DateTimeFormatter format = DateTimeFormatter.ofPattern("yyyy-MM-dd HH:mm " + pattern);
            show(() -> List.of(east.format(format), zoned.format(format), OffsetDateTime.parse(west.format(format), format), OffsetDateTime.parse(zoned.format(format), format)));
        }
        show(() -> List.of(east.format(DateTimeFormatter.ISO_OFFSET_DATE_TIME), zoned.format(DateTimeFormatter.ISO_LOCAL_DATE), OffsetDateTime.parse("2020-01-01T00:00Z"), OffsetDateTime.parse("2020-01-01T00:00:00+00:00")));
        show(() -> OffsetDateTime.parse("2020-01-01T00:00"));
        show(() -> OffsetDateTime.parse("2020-02-30T00:00Z"));
        show(() -> OffsetDateTime.parse("2020-01-01 10", DateTimeFormatter.ofPattern("yyyy-MM-dd HH")));
        show(() -> east.toLocalDateTime().format(DateTimeFormatter.ISO_OFFSET_DATE_TIME));
        show(() -> OffsetDateTime.from(east.toLocalDateTime()));
        show(() -> Instant.from(east.toLocalDate()));
        show(() -> Duration.between(zoned, east.toLocalDateTime()));
        show(() -> east.toLocalDateTime().with(instant));
        show(() -> east.get(ChronoField.INSTANT_SECONDS));
        show(() -> ZoneOffset.ofHours(19));
        show(() -> ZoneOffset.ofHoursMinutes(18, 30));
        show(() -> List.of(Duration.ofMillis(1500).withNanos(0), Duration.ofMillis(1500).withSeconds(9), ChronoField.OFFSET_SECONDS.isDateBased(), LocalDateTime.MIN.isSupported(ChronoField.INSTANT_SECONDS)));
    }
}
