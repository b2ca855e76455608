package java.io;

import java.internal.ConsoleOutput;
import java.internal.Formatting;
import java.internal.Host;
import java.internal.Locales;
import java.util.Locale;

/** Prints values as text, and keeps its failures to itself. */
public class PrintStream extends OutputStream {
    private final OutputStream out;
    private boolean failed;

    /** The same stream if it is the console and is open, and otherwise null. */
    private ConsoleOutput console;

    public PrintStream(OutputStream out) {
        this.out = out;
        if (out instanceof ConsoleOutput open) {
            console = open;
        }
    }

    public PrintStream(OutputStream out, boolean flushesLines) {
        this(out);
    }

    public PrintStream(String fileName) throws FileNotFoundException {
        this(new FileOutputStream(fileName));
    }

    public PrintStream(File file) throws FileNotFoundException {
        this(new FileOutputStream(file));
    }

    public void print(String text) {
        if (console != null) {
            Host.print(console.isError, text == null ? "null" : text);
        } else {
            byte[] bytes = (text == null ? "null" : text).getBytes();
            write(bytes, 0, bytes.length);
        }
    }

    public void println(String text) {
        if (console != null) {
            Host.printLine(console.isError, text == null ? "null" : text);
        } else {
            print(text + "\n");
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

    public PrintStream printf(String format, Object... arguments) {
        return format(format, arguments);
    }

    public PrintStream printf(Locale locale, String format, Object... arguments) {
        return format(locale, format, arguments);
    }

    public PrintStream format(Locale locale, String format, Object... arguments) {
        Locales.requireEnglish(locale);
        return format(format, arguments);
    }

    public PrintStream format(String format, Object... arguments) {
        StringBuilder text = new StringBuilder();
        try {
            Formatting.append(text, format, arguments);
        } finally {
            // What comes before a bad specifier is still printed.
            print(text.toString());
        }
        return this;
    }

    public PrintStream append(CharSequence text) {
        print(String.valueOf(text));
        return this;
    }

    public PrintStream append(char value) {
        print(value);
        return this;
    }

    @Override
    public void write(int value) {
        try {
            out.write(value);
        } catch (IOException failure) {
            failed = true;
        }
    }

    @Override
    public void write(byte[] bytes, int offset, int length) {
        try {
            out.write(bytes, offset, length);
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
        console = null;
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
