package java.io;

import java.internal.Utf8;

/** Writes text as UTF-8. As in Java, the last of it is lost unless it is flushed or closed. */
public class OutputStreamWriter extends Writer {
    private static final int MOST_CAPACITY = 8192;
    private static final int MOST_BYTES_PER_CHAR = 3;

    private final OutputStream out;
    private final byte[] held = new byte[MOST_CAPACITY];
    private int count;
    private boolean closed;

    /** How many bytes are held back. It grows to suit the longest write. */
    private int capacity = 512;

    /** The first half of a surrogate pair whose second is still to come, or nothing. */
    private String halfPair = "";

    public OutputStreamWriter(OutputStream out) {
        this.out = out;
    }

    public OutputStreamWriter(OutputStream out, String encoding) throws UnsupportedEncodingException {
        this(out);
        Utf8.require(encoding);
    }

    @Override
    public void write(char[] chars, int offset, int length) throws IOException {
        requireOpen();
        capacity = Math.clamp((long) MOST_BYTES_PER_CHAR * length, capacity, MOST_CAPACITY);
        String text = halfPair + String.valueOf(chars, offset, length);
        boolean isCut = !text.isEmpty() && Character.isHighSurrogate(text.charAt(text.length() - 1));
        int whole = isCut ? text.length() - 1 : text.length();
        halfPair = text.substring(whole);
        hold(text.substring(0, whole).getBytes());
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
            hold(halfPair.getBytes());
            flush();
            closed = true;
            out.close();
        }
    }

    private void hold(byte[] bytes) throws IOException {
        int done = 0;
        while (done < bytes.length) {
            if (count == capacity) {
                passOn();
            }
            int part = Math.min(bytes.length - done, capacity - count);
            System.arraycopy(bytes, done, held, count, part);
            count += part;
            done += part;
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
