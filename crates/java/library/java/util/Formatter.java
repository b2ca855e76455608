package java.util;

import java.internal.Formatting;
import java.io.Closeable;
import java.io.File;
import java.io.FileNotFoundException;
import java.io.Flushable;
import java.io.OutputStream;
import java.io.PrintStream;
import java.io.PrintWriter;

/** Writes formatted text to a file or a stream, or gathers it for {@code toString}. */
public final class Formatter implements Closeable, Flushable {
    /** At most one of these is set. With neither, the text stays in {@code text}. */
    private PrintWriter writer;

    private PrintStream stream;

    private final StringBuilder text = new StringBuilder();
    private boolean closed;

    public Formatter() {}

    public Formatter(String fileName) throws FileNotFoundException {
        writer = new PrintWriter(fileName);
    }

    public Formatter(File file) throws FileNotFoundException {
        writer = new PrintWriter(file);
    }

    public Formatter(OutputStream out) {
        writer = new PrintWriter(out);
    }

    public Formatter(PrintStream out) {
        stream = Objects.requireNonNull(out);
    }

    public Formatter format(String format, Object... arguments) {
        requireOpen();
        if (writer != null) {
            writer.format(format, arguments);
        } else if (stream != null) {
            stream.format(format, arguments);
        } else {
            Formatting.append(text, format, arguments, null);
        }
        return this;
    }

    @Override
    public void flush() {
        requireOpen();
        if (writer != null) {
            writer.flush();
        } else if (stream != null) {
            stream.flush();
        }
    }

    @Override
    public void close() {
        closed = true;
        if (writer != null) {
            writer.close();
        } else if (stream != null) {
            stream.close();
        }
    }

    @Override
    public String toString() {
        requireOpen();
        if (writer != null || stream != null) {
            throw Checks.refuse("Printing a Formatter that writes to a file or a stream is not supported here.");
        }
        return text.toString();
    }

    private void requireOpen() {
        if (closed) {
            throw new FormatterClosedException();
        }
    }
}
