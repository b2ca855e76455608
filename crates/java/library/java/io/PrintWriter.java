package java.io;

import java.internal.Formatting;
import java.internal.Host;
import java.internal.Locales;
import java.internal.Utf8;
import java.nio.charset.Charset;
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

    public PrintWriter(String fileName, Charset encoding) throws IOException {
        this(fileName);
    }

    public PrintWriter(File file, Charset encoding) throws IOException {
        this(file);
    }

    public PrintWriter(File file, String encoding) throws FileNotFoundException, UnsupportedEncodingException {
        this(file);
        Utf8.require(encoding);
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
        println();
    }

    public void print(Object value) {
        write(String.valueOf(value));
    }

    public void print(char[] value) {
        write(value);
    }

    public void print(boolean value) {
        write(String.valueOf(value));
    }

    public void print(char value) {
        write(value);
    }

    public void print(int value) {
        write(String.valueOf(value));
    }

    public void print(long value) {
        write(String.valueOf(value));
    }

    public void print(float value) {
        write(String.valueOf(value));
    }

    public void print(double value) {
        write(String.valueOf(value));
    }

    public void println() {
        send("\n");
        if (flushesLines) {
            flushBeneath();
        }
    }

    public void println(Object value) {
        print(String.valueOf(value));
        println();
    }

    public void println(char[] value) {
        print(value);
        println();
    }

    public void println(boolean value) {
        print(value);
        println();
    }

    public void println(char value) {
        print(value);
        println();
    }

    public void println(int value) {
        print(value);
        println();
    }

    public void println(long value) {
        print(value);
        println();
    }

    public void println(float value) {
        print(value);
        println();
    }

    public void println(double value) {
        print(value);
        println();
    }

    public PrintWriter printf(String format, Object... arguments) {
        return format(format, arguments);
    }

    public PrintWriter printf(Locale locale, String format, Object... arguments) {
        return format(locale, format, arguments);
    }

    public PrintWriter format(Locale locale, String format, Object... arguments) {
        return printFormatted(format, arguments, Locales.numberSigns(locale));
    }

    public PrintWriter format(String format, Object... arguments) {
        return printFormatted(format, arguments, null);
    }

    private PrintWriter printFormatted(String format, Object[] arguments, String signs) {
        if (getClass() != PrintWriter.class) {
            Host.refuse("`printf` and `format` are not supported here on a subclass of PrintWriter.");
        }
        StringBuilder text = new StringBuilder();
        try {
            Formatting.append(text, format, arguments, signs);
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
        write(String.valueOf(text));
        return this;
    }

    @Override
    public PrintWriter append(char value) {
        write(value);
        return this;
    }

    @Override
    public void write(int value) {
        send(String.valueOf((char) value));
    }

    @Override
    public void write(char[] chars) {
        write(chars, 0, chars.length);
    }

    @Override
    public void write(char[] chars, int offset, int length) {
        send(String.valueOf(chars, offset, length));
    }

    @Override
    public void write(String text, int offset, int length) {
        send(text.substring(offset, offset + length));
    }

    @Override
    public void write(String text) {
        write(text, 0, text.length());
    }

    @Override
    public void flush() {
        flushBeneath();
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

    private void send(String text) {
        try {
            out.write(text, 0, text.length());
        } catch (IOException failure) {
            failed = true;
        }
    }

    private void flushBeneath() {
        try {
            out.flush();
        } catch (IOException failure) {
            failed = true;
        }
    }
}
