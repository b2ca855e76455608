package java.io;

import java.internal.Utf8;
import java.nio.charset.Charset;
import java.util.Arrays;

/** Keeps the bytes that are written to it. */
public class ByteArrayOutputStream extends OutputStream {
    protected byte[] buf;
    protected int count;

    public ByteArrayOutputStream() {
        this(32);
    }

    public ByteArrayOutputStream(int size) {
        if (size < 0) {
            throw new IllegalArgumentException("Negative initial size: " + size);
        }
        buf = new byte[size];
    }

    public void write(int value) {
        makeRoom(1);
        buf[count++] = (byte) value;
    }

    public void write(byte[] bytes, int offset, int length) {
        makeRoom(length);
        System.arraycopy(bytes, offset, buf, count, length);
        count += length;
    }

    public void writeBytes(byte[] bytes) {
        write(bytes, 0, bytes.length);
    }

    public void writeTo(OutputStream out) throws IOException {
        out.write(buf, 0, count);
    }

    public void reset() {
        count = 0;
    }

    public int size() {
        return count;
    }

    public byte[] toByteArray() {
        return Arrays.copyOf(buf, count);
    }

    public String toString() {
        return new String(buf, 0, count);
    }

    public String toString(String encoding) throws UnsupportedEncodingException {
        Utf8.require(encoding);
        return new String(buf, 0, count);
    }

    public String toString(Charset encoding) {
        return new String(buf, 0, count);
    }

    private void makeRoom(int more) {
        if (count + more > buf.length) {
            buf = Arrays.copyOf(buf, Math.max(2 * buf.length, count + more));
        }
    }
}
