package java.time;

import java.internal.Times;
import java.io.Serializable;
import java.math.BigInteger;
import java.time.format.DateTimeParseException;
import java.time.temporal.ChronoField;
import java.time.temporal.ChronoUnit;
import java.time.temporal.Temporal;
import java.time.temporal.TemporalAmount;
import java.time.temporal.TemporalUnit;
import java.time.temporal.UnsupportedTemporalTypeException;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

public final class Duration implements TemporalAmount, Comparable<Duration>, Serializable {
    public static final Duration ZERO = new Duration(0, 0);

    private final long seconds;

    /** Never negative: it counts forwards from the seconds. */
    private final int nanos;

    private Duration(long seconds, int nanos) {
        this.seconds = seconds;
        this.nanos = nanos;
    }

    public static Duration ofSeconds(long seconds, long nanos) {
        long whole = Math.addExact(seconds, Math.floorDiv(nanos, Times.SECOND));
        return new Duration(whole, (int) Math.floorMod(nanos, Times.SECOND));
    }

    public static Duration of(long amount, TemporalUnit unit) {
        if (!unit.isTimeBased() && unit != ChronoUnit.DAYS) {
            throw new UnsupportedTemporalTypeException("Unit must not have an estimated duration");
        }
        Duration size = unit.getDuration();
        if (size.seconds > 0) {
            return ofSeconds(Math.multiplyExact(amount, size.seconds));
        }
        long inOneSecond = Times.SECOND / size.nanos;
        return ofSeconds(amount / inOneSecond, amount % inOneSecond * size.nanos);
    }

    public static Duration between(Temporal start, Temporal end) {
        long seconds = start.until(end, ChronoUnit.SECONDS);
        return ofSeconds(seconds, start.plus(seconds, ChronoUnit.SECONDS).until(end, ChronoUnit.NANOS));
    }

    public static Duration parse(CharSequence text) {
        Matcher parts = Pattern.compile("(?i)([-+]?)P(?:#D)?(?:T(?:#H)?(?:#M)?(?:#(?:[.,](\\d{0,9}))?S)?)?"
                .replace("#", "([-+]?\\d+)")).matcher(text);
        if (!parts.matches() || text.toString().matches("(?i).*[PT]")) {
            throw new DateTimeParseException("Text cannot be parsed to a Duration", text, 0);
        }
        Duration sum = ofDays(Period.number(parts.group(2))).plusHours(Period.number(parts.group(3)))
                .plusMinutes(Period.number(parts.group(4))).plusSeconds(Period.number(parts.group(5)));
        if (parts.group(6) != null) {
            long nanos = Long.parseLong((parts.group(6) + "000000000").substring(0, 9));
            sum = sum.plusNanos(parts.group(5).startsWith("-") ? -nanos : nanos);
        }
        return parts.group(1).equals("-") ? sum.negated() : sum;
    }

    public static Duration ofSeconds(long seconds) {
        return new Duration(seconds, 0);
    }

    public static Duration ofDays(long amount) {
        return of(amount, ChronoUnit.DAYS);
    }

    public static Duration ofHours(long amount) {
        return of(amount, ChronoUnit.HOURS);
    }

    public static Duration ofMinutes(long amount) {
        return of(amount, ChronoUnit.MINUTES);
    }

    public static Duration ofMillis(long amount) {
        return of(amount, ChronoUnit.MILLIS);
    }

    public static Duration ofNanos(long amount) {
        return of(amount, ChronoUnit.NANOS);
    }

    public long getSeconds() {
        return seconds;
    }

    public int getNano() {
        return nanos;
    }

    public boolean isZero() {
        return seconds == 0 && nanos == 0;
    }

    public boolean isNegative() {
        return seconds < 0;
    }

    public boolean isPositive() {
        return !isNegative() && !isZero();
    }

    public Duration plus(Duration other) {
        return ofSeconds(Math.addExact(seconds, other.seconds), nanos + other.nanos);
    }

    public Duration minus(Duration other) {
        return ofSeconds(Math.subtractExact(seconds, other.seconds), nanos - other.nanos);
    }

    public Duration plus(long amount, TemporalUnit unit) {
        return plus(of(amount, unit));
    }

    public Duration minus(long amount, TemporalUnit unit) {
        return minus(of(amount, unit));
    }

    public Duration plusDays(long amount) {
        return plus(amount, ChronoUnit.DAYS);
    }

    public Duration minusDays(long amount) {
        return plusDays(-amount);
    }

    public Duration plusHours(long amount) {
        return plus(amount, ChronoUnit.HOURS);
    }

    public Duration minusHours(long amount) {
        return plusHours(-amount);
    }

    public Duration plusMinutes(long amount) {
        return plus(amount, ChronoUnit.MINUTES);
    }

    public Duration minusMinutes(long amount) {
        return plusMinutes(-amount);
    }

    public Duration plusSeconds(long amount) {
        return plus(amount, ChronoUnit.SECONDS);
    }

    public Duration minusSeconds(long amount) {
        return plusSeconds(-amount);
    }

    public Duration plusMillis(long amount) {
        return plus(amount, ChronoUnit.MILLIS);
    }

    public Duration minusMillis(long amount) {
        return plusMillis(-amount);
    }

    public Duration plusNanos(long amount) {
        return plus(amount, ChronoUnit.NANOS);
    }

    public Duration minusNanos(long amount) {
        return plusNanos(-amount);
    }

    public Duration withSeconds(long other) {
        return new Duration(other, nanos);
    }

    public Duration withNanos(int other) {
        return new Duration(seconds, Times.checked(ChronoField.NANO_OF_SECOND, other));
    }

    public Duration negated() {
        return ZERO.minus(this);
    }

    public Duration abs() {
        return isNegative() ? negated() : this;
    }

    public Duration multipliedBy(long factor) {
        return ofExactly(exactly().multiply(BigInteger.valueOf(factor)));
    }

    public Duration dividedBy(long divisor) {
        if (divisor == 0) {
            throw new ArithmeticException("Cannot divide by zero");
        }
        return ofExactly(exactly().divide(BigInteger.valueOf(divisor)));
    }

    public long toDays() {
        return seconds / 86_400;
    }

    public long toHours() {
        return seconds / 3600;
    }

    public long toMinutes() {
        return seconds / 60;
    }

    public long toSeconds() {
        return seconds;
    }

    public long toMillis() {
        return Times.count(this, ChronoUnit.MILLIS);
    }

    public long toNanos() {
        return Math.addExact(Math.multiplyExact(seconds, Times.SECOND), nanos);
    }

    public long toDaysPart() {
        return toDays();
    }

    public int toHoursPart() {
        return (int) (toHours() % 24);
    }

    public int toMinutesPart() {
        return (int) (toMinutes() % 60);
    }

    public int toSecondsPart() {
        return (int) (seconds % 60);
    }

    public int toMillisPart() {
        return nanos / 1_000_000;
    }

    public int toNanosPart() {
        return nanos;
    }

    public Temporal addTo(Temporal temporal) {
        Temporal moved = seconds == 0 ? temporal : temporal.plus(seconds, ChronoUnit.SECONDS);
        return nanos == 0 ? moved : moved.plus(nanos, ChronoUnit.NANOS);
    }

    public Temporal subtractFrom(Temporal temporal) {
        return negated().addTo(temporal);
    }

    public int compareTo(Duration other) {
        return seconds == other.seconds ? nanos - other.nanos : Long.compare(seconds, other.seconds);
    }

    public boolean equals(Object other) {
        return other instanceof Duration that && compareTo(that) == 0;
    }

    public int hashCode() {
        return Long.hashCode(seconds) + 51 * nanos;
    }

    public String toString() {
        String sign = isNegative() ? "-" : "";
        Duration size = abs();
        String text = size.toHours() == 0 ? "" : sign + size.toHours() + "H";
        text += size.toMinutesPart() == 0 ? "" : sign + size.toMinutesPart() + "M";
        if (text.isEmpty() || size.toSecondsPart() != 0 || size.nanos != 0) {
            text += sign + size.toSecondsPart() + Times.fraction(size.nanos, 1) + "S";
        }
        return "PT" + text;
    }

    private BigInteger exactly() {
        return BigInteger.valueOf(seconds).multiply(BigInteger.valueOf(Times.SECOND)).add(BigInteger.valueOf(nanos));
    }

    private static Duration ofExactly(BigInteger nanos) {
        BigInteger[] parts = nanos.divideAndRemainder(BigInteger.valueOf(Times.SECOND));
        if (parts[0].bitLength() >= Long.SIZE) {
            throw new ArithmeticException("Exceeds capacity of Duration: " + nanos);
        }
        return ofSeconds(parts[0].longValue(), parts[1].longValue());
    }
}
