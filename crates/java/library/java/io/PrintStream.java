package java.io;

import java.internal.ConsoleOutput;
import java.internal.Formatting;
import java.internal.Host;
import java.internal.Locales;
import java.internal.Utf8;
import java.nio.charset.Charset;
import java.util.Locale;

/** Prints values as text, and keeps its failures to itself. */
public class PrintStream extends OutputStream {
    private final OutputStream out;
    private final boolean isSubclassed = getClass() != PrintStream.class;
    private boolean failed;
    private boolean closed;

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

    public PrintStream(OutputStream out, boolean flushesLines, Charset encoding) {
        this(out);
    }

    public PrintStream(OutputStream out, boolean flushesLines, String encoding) throws UnsupportedEncodingException {
        this(out);
        Utf8.require(encoding);
    }

    public PrintStream(String fileName) throws FileNotFoundException {
        this(new FileOutputStream(fileName));
    }

    public PrintStream(File file) throws FileNotFoundException {
        this(new FileOutputStream(file));
    }

    public void print(String text) {
        send(text == null ? "null" : text);
    }

    public void println(String text) {
        if (isSubclassed) {
            print(text);
            send("\n");
        } else {
            sendLine(text == null ? "null" : text);
        }
    }

    /** Unlike println, the JDK's does not put up with a toString that gives null. */
    public void print(Object value) {
        String text = String.valueOf(value);
        if (text == null) {
            throw new NullPointerException("Cannot invoke \"String.length()\" because \"str\" is null");
        }
        send(text);
    }

    public void print(char[] value) {
        send(String.valueOf(value));
    }

    public void print(boolean value) {
        send(String.valueOf(value));
    }

    public void print(char value) {
        send(String.valueOf(value));
    }

    public void print(int value) {
        send(String.valueOf(value));
    }

    public void print(long value) {
        send(String.valueOf(value));
    }

    public void print(float value) {
        send(String.valueOf(value));
    }

    public void print(double value) {
        send(String.valueOf(value));
    }

    public void println() {
        send("\n");
    }

    public void println(Object value) {
        String text = "" + value;
        if (isSubclassed) {
            print(text);
            send("\n");
        } else {
            sendLine(text);
        }
    }

    public void println(char[] value) {
        if (isSubclassed) {
            print(value);
            send("\n");
        } else {
            sendLine(String.valueOf(value));
        }
    }

    public void println(boolean value) {
        if (isSubclassed) {
            print(value);
            send("\n");
        } else {
            sendLine(String.valueOf(value));
        }
    }

    public void println(char value) {
        if (isSubclassed) {
            print(value);
            send("\n");
        } else {
            sendLine(String.valueOf(value));
        }
    }

    public void println(int value) {
        if (isSubclassed) {
            print(value);
            send("\n");
        } else {
            sendLine(String.valueOf(value));
        }
    }

    public void println(long value) {
        if (isSubclassed) {
            print(value);
            send("\n");
        } else {
            sendLine(String.valueOf(value));
        }
    }

    public void println(float value) {
        if (isSubclassed) {
            print(value);
            send("\n");
        } else {
            sendLine(String.valueOf(value));
        }
    }

    public void println(double value) {
        if (isSubclassed) {
            print(value);
            send("\n");
        } else {
            sendLine(String.valueOf(value));
        }
    }

    public PrintStream printf(String format, Object... arguments) {
        return format(format, arguments);
    }

    public PrintStream printf(Locale locale, String format, Object... arguments) {
        return format(locale, format, arguments);
    }

    public PrintStream format(Locale locale, String format, Object... arguments) {
        return printFormatted(format, arguments, Locales.numberSigns(locale));
    }

    public PrintStream format(String format, Object... arguments) {
        return printFormatted(format, arguments, null);
    }

    private PrintStream printFormatted(String format, Object[] arguments, String signs) {
        if (isSubclassed) {
            Host.refuse("`printf` and `format` are not supported here on a subclass of PrintStream.");
        }
        StringBuilder text = new StringBuilder();
        try {
            Formatting.append(text, format, arguments, signs);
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
        if (isSubclassed && !closed) {
            flush();
        }
        closed = true;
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

    private void send(String text) {
        if (console != null) {
            Host.print(console.isError, text);
        } else if (!text.isEmpty()) {
            byte[] bytes = text.getBytes();
            write(bytes, 0, bytes.length);
        }
    }

    private void sendLine(String text) {
        if (console != null) {
            Host.printLine(console.isError, text);
        } else {
            send(text + "\n");
        }
    }
}
