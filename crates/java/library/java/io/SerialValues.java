package java.io;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.time.*;
import java.util.Date;
import java.util.UUID;

/** The library's objects that can be written as a piece of text. */
final class SerialValues {
    private SerialValues() {}

    /** Null for any other object. */
    static SerialLine lineOf(Object value) {
        boolean isItsOwnText = value instanceof String || value instanceof Integer || value instanceof Long
            || value instanceof Double || value instanceof Float || value instanceof Short || value instanceof Byte
            || value instanceof Boolean || value instanceof Character || value instanceof StringBuilder
            || value instanceof StringBuffer || value instanceof BigInteger || value instanceof BigDecimal
            || value instanceof UUID || value instanceof File || value instanceof DayOfWeek || value instanceof Month;
        String text = isItsOwnText ? value.toString() : switch (value) {
            case Date date -> "" + date.getTime();
            case LocalDate date -> "" + date.toEpochDay();
            case LocalTime time -> "" + time.toNanoOfDay();
            case LocalDateTime both -> both.toLocalDate().toEpochDay() + " " + both.toLocalTime().toNanoOfDay();
            case Instant instant -> instant.getEpochSecond() + " " + instant.getNano();
            case Duration duration -> duration.getSeconds() + " " + duration.getNano();
            case Period period -> period.getYears() + " " + period.getMonths() + " " + period.getDays();
            case Year year -> "" + year.getValue();
            case YearMonth month -> month.getYear() + " " + month.getMonthValue();
            default -> null;
        };
        return text == null ? null : new SerialLine(value.getClass().getSimpleName(), text);
    }

    /** Null for any other line. */
    static Object valueOf(SerialLine line) {
        String text = line.detail();
        return switch (line.kind()) {
            case "String" -> text;
            case "Integer" -> Integer.valueOf(text);
            case "Long" -> Long.valueOf(text);
            case "Double" -> Double.valueOf(text);
            case "Float" -> Float.valueOf(text);
            case "Short" -> Short.valueOf(text);
            case "Byte" -> Byte.valueOf(text);
            case "Boolean" -> Boolean.valueOf(text);
            case "Character" -> Character.valueOf(text.charAt(0));
            case "StringBuilder" -> new StringBuilder(text);
            case "StringBuffer" -> new StringBuffer(text);
            case "BigInteger" -> new BigInteger(text);
            case "BigDecimal" -> new BigDecimal(text);
            case "UUID" -> UUID.fromString(text);
            case "File" -> new File(text);
            case "DayOfWeek" -> DayOfWeek.valueOf(text);
            case "Month" -> Month.valueOf(text);
            case "Date" -> new Date(number(text, 0));
            case "LocalDate" -> LocalDate.ofEpochDay(number(text, 0));
            case "LocalTime" -> LocalTime.ofNanoOfDay(number(text, 0));
            case "LocalDateTime" -> LocalDate.ofEpochDay(number(text, 0)).atTime(LocalTime.ofNanoOfDay(number(text, 1)));
            case "Instant" -> Instant.ofEpochSecond(number(text, 0), number(text, 1));
            case "Duration" -> Duration.ofSeconds(number(text, 0), number(text, 1));
            case "Period" -> Period.of((int) number(text, 0), (int) number(text, 1), (int) number(text, 2));
            case "Year" -> Year.of((int) number(text, 0));
            case "YearMonth" -> YearMonth.of((int) number(text, 0), (int) number(text, 1));
            default -> null;
        };
    }

    private static long number(String text, int place) {
        return Long.parseLong(text.split(" ")[place]);
    }
}
