package org.junit.engine;

import java.internal.Host;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.platform.commons.JUnitException;

/** Reads the rows of a {@code CsvSource}. */
final class Csv {
    private Csv() {}

    static List<Object[]> rows(CsvSource source) {
        List<Object[]> rows = new ArrayList<>();
        for (String line : source.value()) {
            if (line.isBlank()) {
                throw new JUnitException("Record at index " + (rows.size() + 1) + " contains invalid CSV: \"" + line + "\"");
            }
            rows.add(cells(source, line));
        }
        for (String line : source.textBlock().split("\n")) {
            if (!line.isBlank() && !line.startsWith("#")) {
                rows.add(cells(source, line));
            }
        }
        return rows;
    }

    private static Object[] cells(CsvSource source, String line) {
        String delimiter = source.delimiter() != 0 ? "" + source.delimiter() : source.delimiterString().isEmpty() ? "," : source.delimiterString();
        String quote = "" + source.quoteCharacter();
        List<Object> cells = new ArrayList<>();
        for (int start = 0, end; start <= line.length(); start = end + delimiter.length()) {
            end = endOfCell(line, delimiter, start);
            String cell = line.substring(start, end);
            if (cell.trim().startsWith(quote)) {
                while (!isQuoted(cell.trim(), quote)) {
                    if (end == line.length()) {
                        Host.refuse("A `@CsvSource` with an unmatched quote is not supported here: " + line + ".");
                    }
                    end = endOfCell(line, delimiter, end + delimiter.length());
                    cell = line.substring(start, end);
                }
                cell = cell.trim().substring(1, cell.trim().length() - 1).replace(quote + quote, quote);
                cell = cell.isEmpty() ? source.emptyValue() : cell;
            } else {
                cell = source.ignoreLeadingAndTrailingWhitespace() ? cell.trim() : cell;
                cell = cell.isEmpty() ? null : cell;
            }
            cells.add(Arrays.asList(source.nullValues()).contains(cell) ? null : cell);
        }
        return cells.toArray();
    }

    private static int endOfCell(String line, String delimiter, int from) {
        int end = line.indexOf(delimiter, from);
        return end < 0 ? line.length() : end;
    }

    private static boolean isQuoted(String cell, String quote) {
        String rest = cell.substring(1).replace(quote + quote, "");
        return !rest.isEmpty() && rest.indexOf(quote) == rest.length() - 1;
    }
}
