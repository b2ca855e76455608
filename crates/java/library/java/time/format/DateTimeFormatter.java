package java.time.format;

import java.internal.Host;
import java.time.temporal.ChronoField;
import java.time.temporal.TemporalAccessor;
import java.time.temporal.TemporalQuery;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;

public final class DateTimeFormatter {
    public static final DateTimeFormatter ISO_LOCAL_DATE = iso("uuuu-MM-dd", false);
    public static final DateTimeFormatter ISO_LOCAL_TIME = iso("HH:mm", false);
    public static final DateTimeFormatter ISO_LOCAL_DATE_TIME = iso("uuuu-MM-dd'T'HH:mm", false);
    public static final DateTimeFormatter ISO_OFFSET_DATE_TIME = iso("uuuu-MM-dd'T'HH:mmXXX", false);
    public static final DateTimeFormatter ISO_DATE = iso("uuuu-MM-dd", true);
    public static final DateTimeFormatter ISO_TIME = iso("HH:mm", true);
    public static final DateTimeFormatter ISO_DATE_TIME = iso("uuuu-MM-dd'T'HH:mm", true);
    public static final DateTimeFormatter BASIC_ISO_DATE = iso("uuuuMMdd", true);

    final List<PatternPart> parts;
    final Locale locale;

    /** The ISO formats reject February 30, which a pattern takes for the month's last day. */
    final boolean isIso;

    final boolean allowsOffset;

    private DateTimeFormatter(List<PatternPart> parts, Locale locale, boolean isIso, boolean allowsOffset) {
        this.parts = parts;
        this.locale = Objects.requireNonNull(locale, "locale");
        this.isIso = isIso;
        this.allowsOffset = allowsOffset;
    }

    public static DateTimeFormatter ofPattern(String pattern) {
        return ofPattern(pattern, Locale.getDefault());
    }

    public static DateTimeFormatter ofPattern(String pattern, Locale locale) {
        return new DateTimeFormatter(PatternPart.allOf(pattern), locale, false, false);
    }

    public DateTimeFormatter withLocale(Locale locale) {
        return new DateTimeFormatter(parts, locale, isIso, allowsOffset);
    }

    public Locale getLocale() {
        return locale;
    }

    public String format(TemporalAccessor temporal) {
        Objects.requireNonNull(temporal, "temporal");
        if (allowsOffset && temporal.isSupported(ChronoField.OFFSET_SECONDS)) {
            Host.refuse("This ISO format is not supported here for a time with an offset. `ISO_OFFSET_DATE_TIME` is.");
        }
        StringBuilder text = new StringBuilder();
        for (PatternPart part : parts) {
            text.append(part.write(temporal, locale));
        }
        return text.toString();
    }

    public TemporalAccessor parse(CharSequence text) {
        return parse(text, parsed -> parsed);
    }

    public <T> T parse(CharSequence text, TemporalQuery<T> query) {
        DateReader reader = new DateReader(this, Objects.requireNonNull(text, "text").toString());
        Map<ChronoField, Long> fields = reader.read();
        try {
            return query.queryFrom(new Parsed(fields, isIso));
        } catch (RuntimeException failure) {
            throw new DateTimeParseException(reader.complaint() + ": " + failure.getMessage(), text, 0, failure);
        }
    }

    public String toString() {
        Host.refuse("Printing a DateTimeFormatter itself is not supported here.");
        return null;
    }

    private static DateTimeFormatter iso(String pattern, boolean allowsOffset) {
        List<PatternPart> parts = PatternPart.allOf(pattern);
        if (pattern.contains("mm")) {
            parts.add(parts.size() - (pattern.endsWith("X") ? 1 : 0), PatternPart.ISO_SECONDS);
        }
        return new DateTimeFormatter(parts, Locale.US, true, allowsOffset);
    }
}
