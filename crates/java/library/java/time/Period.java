package java.time;

import java.internal.Host;
import java.io.Serializable;
import java.time.format.DateTimeParseException;
import java.time.temporal.ChronoUnit;
import java.time.temporal.Temporal;
import java.time.temporal.TemporalAmount;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

public final class Period implements TemporalAmount, Serializable {
    public static final Period ZERO = new Period(0, 0, 0);

    private final int years;
    private final int months;
    private final int days;

    private Period(int years, int months, int days) {
        this.years = years;
        this.months = months;
        this.days = days;
    }

    public static Period parse(CharSequence text) {
        Matcher parts = Pattern.compile("(?i)([-+]?)P(?:#Y)?(?:#M)?(?:#W)?(?:#D)?".replace("#", "([-+]?\\d+)"))
                .matcher(text);
        if (!parts.matches() || text.toString().matches("(?i).*P")) {
            throw new DateTimeParseException("Text cannot be parsed to a Period", text, 0);
        }
        Period sum = of(number(parts.group(2)), number(parts.group(3)), number(parts.group(5)))
                .plus(ofWeeks(number(parts.group(4))));
        return parts.group(1).equals("-") ? sum.negated() : sum;
    }

    public static Period of(int years, int months, int days) {
        return (years | months | days) == 0 ? ZERO : new Period(years, months, days);
    }

    public static Period ofWeeks(int weeks) {
        return ofDays(Math.multiplyExact(weeks, 7));
    }

    public static Period between(LocalDate start, LocalDate end) {
        return start.until(end);
    }

    public static Period ofYears(int years) {
        return ZERO.withYears(years);
    }

    public int getYears() {
        return years;
    }

    public Period withYears(int years) {
        return of(years, months, days);
    }

    public Period plusYears(long amount) {
        return withYears(Math.toIntExact(years + amount));
    }

    public Period minusYears(long amount) {
        return plusYears(-amount);
    }

    public static Period ofMonths(int months) {
        return ZERO.withMonths(months);
    }

    public int getMonths() {
        return months;
    }

    public Period withMonths(int months) {
        return of(years, months, days);
    }

    public Period plusMonths(long amount) {
        return withMonths(Math.toIntExact(months + amount));
    }

    public Period minusMonths(long amount) {
        return plusMonths(-amount);
    }

    public static Period ofDays(int days) {
        return ZERO.withDays(days);
    }

    public int getDays() {
        return days;
    }

    public Period withDays(int days) {
        return of(years, months, days);
    }

    public Period plusDays(long amount) {
        return withDays(Math.toIntExact(days + amount));
    }

    public Period minusDays(long amount) {
        return plusDays(-amount);
    }

    public boolean isZero() {
        return this == ZERO;
    }

    public boolean isNegative() {
        return years < 0 || months < 0 || days < 0;
    }

    public Period plus(TemporalAmount amount) {
        Period other = from(amount);
        return plusYears(other.years).plusMonths(other.months).plusDays(other.days);
    }

    public Period minus(TemporalAmount amount) {
        return plus(from(amount).negated());
    }

    public static Period from(TemporalAmount amount) {
        if (!(amount instanceof Period period)) {
            throw new DateTimeException("Unit must be Years, Months or Days, but was Seconds");
        }
        return period;
    }

    public Period multipliedBy(int factor) {
        return of(Math.multiplyExact(years, factor), Math.multiplyExact(months, factor),
                Math.multiplyExact(days, factor));
    }

    public Period negated() {
        return multipliedBy(-1);
    }

    public Period normalized() {
        return of(Math.toIntExact(toTotalMonths() / 12), (int) (toTotalMonths() % 12), days);
    }

    public long toTotalMonths() {
        return years * 12L + months;
    }

    public Temporal addTo(Temporal temporal) {
        Temporal moved = temporal;
        if (toTotalMonths() != 0) {
            moved = months == 0 ? moved.plus(years, ChronoUnit.YEARS) : moved.plus(toTotalMonths(), ChronoUnit.MONTHS);
        }
        return days == 0 ? moved : moved.plus(days, ChronoUnit.DAYS);
    }

    public Temporal subtractFrom(Temporal temporal) {
        return negated().addTo(temporal);
    }

    public boolean equals(Object other) {
        return other instanceof Period that && years == that.years && months == that.months && days == that.days;
    }

    public int hashCode() {
        return years + (months << 8 | months >>> 24) + (days << 16 | days >>> 16);
    }

    public String toString() {
        return "P" + (years == 0 ? "" : years + "Y") + (months == 0 ? "" : months + "M")
                + (days == 0 && !isZero() ? "" : days + "D");
    }

    static int number(String digits) {
        if (digits != null && digits.length() > 9) {
            Host.refuse("Reading a Period or a Duration with a number as long as " + digits + " is not supported here.");
        }
        return digits == null ? 0 : Integer.parseInt(digits);
    }
}
