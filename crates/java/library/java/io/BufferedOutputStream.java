package java.io;

/** Holds bytes back until there are many, or it is flushed. */
public class BufferedOutputStream extends ForwardingOutputStream {
    private final byte[] held;
    private int used;

    public BufferedOutputStream(OutputStream out) {
        this(out, 8192);
    }

    public BufferedOutputStream(OutputStream out, int size) {
        super(out);
        if (size <= 0) {
            throw new IllegalArgumentException("Buffer size <= 0");
        }
        held = new byte[size];
    }

    public void write(int value) throws IOException {
        makeRoomFor(1);
        held[used++] = (byte) value;
    }

    public void write(byte[] bytes, int offset, int length) throws IOException {
        makeRoomFor(length);
        if (length >= held.length) {
            passOn();
            out.write(bytes, offset, length);
        } else {
            System.arraycopy(bytes, offset, held, used, length);
            used += length;
        }
    }

    public void flush() throws IOException {
        passOn();
        out.flush();
    }

    private void makeRoomFor(int length) throws IOException {
        if (length > held.length - used) {
            passOn();
        }
    }

    private void passOn() throws IOException {
        if (used > 0) {
            out.write(held, 0, used);
            used = 0;
        }
    }
}
