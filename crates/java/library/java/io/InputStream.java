package java.io;

/** A source of bytes. */
public abstract class InputStream implements Closeable {
    public InputStream() {}

    public abstract int read() throws IOException;

    public int read(byte[] bytes) throws IOException {
        return read(bytes, 0, bytes.length);
    }

    public int read(byte[] bytes, int offset, int length) throws IOException {
        for (int count = 0; count < length; count++) {
            int next = read();
            if (next < 0) {
                return count == 0 ? -1 : count;
            }
            bytes[offset + count] = (byte) next;
        }
        return length;
    }

    public int available() throws IOException {
        return 0;
    }

    @Override
    public void close() throws IOException {}

    public byte[] readAllBytes() throws IOException {
        return readNBytes(Integer.MAX_VALUE);
    }

    public byte[] readNBytes(int most) throws IOException {
        if (most < 0) {
            throw new IllegalArgumentException("len < 0");
        }
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        copy(most, bytes);
        return bytes.toByteArray();
    }

    public int readNBytes(byte[] bytes, int offset, int length) throws IOException {
        byte[] taken = readNBytes(length);
        System.arraycopy(taken, 0, bytes, offset, taken.length);
        return taken.length;
    }

    public long skip(long count) throws IOException {
        return copy(count, new ByteArrayOutputStream());
    }

    public long transferTo(OutputStream out) throws IOException {
        return copy(Long.MAX_VALUE, out);
    }

    private long copy(long most, OutputStream out) throws IOException {
        byte[] chunk = new byte[(int) Math.clamp(most, 0, 16384)];
        long copied = 0;
        while (copied < most) {
            int count = read(chunk, 0, (int) Math.min(chunk.length, most - copied));
            if (count < 0) {
                break;
            }
            out.write(chunk, 0, count);
            copied += count;
        }
        return copied;
    }
}
