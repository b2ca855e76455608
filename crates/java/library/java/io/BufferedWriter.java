package java.io;

/** Gathers text, and passes it on when it is full, flushed or closed. */
public class BufferedWriter extends Writer {
    private static final int CAPACITY = 8192;

    private final Writer out;
    private final char[] held;
    private int count;
    private boolean closed;

    public BufferedWriter(Writer out) {
        this(out, CAPACITY);
    }

    public BufferedWriter(Writer out, int size) {
        if (size <= 0) {
            throw new IllegalArgumentException("Buffer size <= 0");
        }
        this.out = out;
        held = new char[size];
    }

    public void newLine() throws IOException {
        write("\n");
    }

    @Override
    public void write(char[] chars, int offset, int length) throws IOException {
        write(String.valueOf(chars, offset, length), 0, length);
    }

    @Override
    public void write(String text, int offset, int length) throws IOException {
        requireOpen();
        int end = offset + length;
        while (offset < end) {
            int part = Math.min(end - offset, held.length - count);
            text.getChars(offset, offset + part, held, count);
            offset += part;
            count += part;
            if (count == held.length) {
                passOn();
            }
        }
    }

    @Override
    public void flush() throws IOException {
        requireOpen();
        passOn();
        out.flush();
    }

    @Override
    public void close() throws IOException {
        if (!closed) {
            closed = true;
            passOn();
            out.close();
        }
    }

    private void passOn() throws IOException {
        if (count > 0) {
            out.write(held, 0, count);
            count = 0;
        }
    }

    private void requireOpen() throws IOException {
        if (closed) {
            throw new IOException("Stream closed");
        }
    }
}
