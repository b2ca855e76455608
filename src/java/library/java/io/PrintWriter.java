package java.io;

import java.internal.Formatting;
import java.internal.Locales;
import java.internal.Utf8;
import java.util.Locale;

/** Prints values as text to a writer, and keeps its failures to itself. */
public class PrintWriter extends Writer {
    private final Writer out;
    private final boolean flushesLines;
    private boolean failed;

    public PrintWriter(Writer out) {
        this(out, false);
    }

    public PrintWriter(Writer out, boolean flushesLines) {
        this.out = out;
        this.flushesLines = flushesLines;
    }

    public PrintWriter(OutputStream out) {
        this(out, false);
    }

    public PrintWriter(OutputStream out, boolean flushesLines) {
        this(new BufferedWriter(new OutputStreamWriter(out)), flushesLines);
    }

    public PrintWriter(String fileName) throws FileNotFoundException {
        this(new FileOutputStream(fileName));
    }

    public PrintWriter(File file) throws FileNotFoundException {
        this(new FileOutputStream(file));
    }

    public PrintWriter(String fileName, String encoding) throws FileNotFoundException, UnsupportedEncodingException {
        this(fileName);
        Utf8.require(encoding);
    }

    public void print(String text) {
        write(text == null ? "null" : text);
    }

    public void println(String text) {
        print(text);
        write("\n");
        if (flushesLines) {
            flush();
        }
    }

    public void print(Object value) {
        print(String.valueOf(value));
    }

    public void print(char[] value) {
        print(String.valueOf(value));
    }

    public void print(boolean value) {
        print(String.valueOf(value));
    }

    public void print(char value) {
        print(String.valueOf(value));
    }

    public void print(int value) {
        print(String.valueOf(value));
    }

    public void print(long value) {
        print(String.valueOf(value));
    }

    public void print(float value) {
        print(String.valueOf(value));
    }

    public void print(double value) {
        print(String.valueOf(value));
    }

    public void println() {
        println("");
    }

    public void println(Object value) {
        println(String.valueOf(value));
    }

    public void println(char[] value) {
        println(String.valueOf(value));
    }

    public void println(boolean value) {
        println(String.valueOf(value));
    }

    public void println(char value) {
        println(String.valueOf(value));
    }

    public void println(int value) {
        println(String.valueOf(value));
    }

    public void println(long value) {
        println(String.valueOf(value));
    }

    public void println(float value) {
        println(String.valueOf(value));
    }

    public void println(double value) {
        println(String.valueOf(value));
    }

    public PrintWriter printf(String format, Object... arguments) {
        return format(format, arguments);
    }

    public PrintWriter printf(Locale locale, String format, Object... arguments) {
        return format(locale, format, arguments);
    }

    public PrintWriter format(Locale locale, String format, Object... arguments) {
        Locales.requireEnglish(locale);
        return format(format, arguments);
    }

    public PrintWriter format(String format, Object... arguments) {
        StringBuilder text = new StringBuilder();
        try {
            Formatting.append(text, format, arguments);
        } finally {
            // What comes before a bad specifier is still printed.
            print(text.toString());
        }
        if (flushesLines) {
            flush();
        }
        return this;
    }

    @Override
    public PrintWriter append(CharSequence text) {
        print(String.valueOf(text));
        return this;
    }

    @Override
    public PrintWriter append(char value) {
        print(value);
        return this;
    }

    @Override
    public void write(int value) {
        write(String.valueOf((char) value));
    }

    @Override
    public void write(char[] chars) {
        write(String.valueOf(chars));
    }

    @Override
    public void write(char[] chars, int offset, int length) {
        write(String.valueOf(chars, offset, length));
    }

    @Override
    public void write(String text, int offset, int length) {
        write(text.substring(offset, offset + length));
    }

    @Override
    public void write(String text) {
        try {
            out.write(text);
        } catch (IOException failure) {
            failed = true;
        }
    }

    @Override
    public void flush() {
        try {
            out.flush();
        } catch (IOException failure) {
            failed = true;
        }
    }

    @Override
    public void close() {
        try {
            out.close();
        } catch (IOException failure) {
            failed = true;
        }
    }

    public boolean checkError() {
        flush();
        return failed;
    }
}
