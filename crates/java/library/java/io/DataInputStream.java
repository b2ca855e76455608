package java.io;

/** Reads what a {@code DataOutputStream} wrote. */
public class DataInputStream extends FilterInputStream implements DataInput {
    public DataInputStream(InputStream in) {
        super(in);
    }

    public final int read(byte[] bytes) throws IOException {
        return in.read(bytes, 0, bytes.length);
    }

    public final int read(byte[] bytes, int offset, int length) throws IOException {
        return in.read(bytes, offset, length);
    }

    public final void readFully(byte[] bytes) throws IOException {
        readFully(bytes, 0, bytes.length);
    }

    public final void readFully(byte[] bytes, int offset, int length) throws IOException {
        if (in.readNBytes(bytes, offset, length) < length) {
            throw new EOFException();
        }
    }

    public final int skipBytes(int count) throws IOException {
        return (int) in.skip(count);
    }

    public final boolean readBoolean() throws IOException {
        return readBits(1) != 0;
    }

    public final byte readByte() throws IOException {
        return (byte) readBits(1);
    }

    public final int readUnsignedByte() throws IOException {
        return (int) readBits(1);
    }

    public final short readShort() throws IOException {
        return (short) readBits(2);
    }

    public final int readUnsignedShort() throws IOException {
        return (int) readBits(2);
    }

    public final char readChar() throws IOException {
        return (char) readBits(2);
    }

    public final int readInt() throws IOException {
        return (int) readBits(4);
    }

    public final long readLong() throws IOException {
        return readBits(8);
    }

    public final float readFloat() throws IOException {
        return Float.intBitsToFloat(readInt());
    }

    public final double readDouble() throws IOException {
        return Double.longBitsToDouble(readLong());
    }

    public final String readUTF() throws IOException {
        byte[] bytes = new byte[readUnsignedShort()];
        readFully(bytes);
        StringBuilder text = new StringBuilder();
        for (int at = 0; at < bytes.length; ) {
            int first = bytes[at++] & 0xff;
            int following = first >= 0xe0 ? 2 : first >= 0x80 ? 1 : 0;
            if (first >= 0xf0 || first >> 6 == 2 || at + following > bytes.length) {
                throw new UTFDataFormatException("malformed input around byte " + (at - 1));
            }
            int unit = following == 0 ? first : first & 0x3f >> following;
            while (following-- > 0) {
                unit = unit << 6 | bytes[at++] & 0x3f;
            }
            text.append((char) unit);
        }
        return text.toString();
    }

    private long readBits(int count) throws IOException {
        long bits = 0;
        while (count-- > 0) {
            int next = in.read();
            if (next < 0) {
                throw new EOFException();
            }
            bits = bits << 8 | next;
        }
        return bits;
    }
}
