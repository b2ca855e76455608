package java.io;

/** Writes primitives as bytes, the highest first. */
public class DataOutputStream extends ForwardingOutputStream implements DataOutput {
    protected int written;

    public DataOutputStream(OutputStream out) {
        super(out);
    }

    public void write(int value) throws IOException {
        out.write(value);
        written++;
    }

    public void write(byte[] bytes, int offset, int length) throws IOException {
        out.write(bytes, offset, length);
        written += length;
    }

    public final int size() {
        return written;
    }

    public final void writeBoolean(boolean value) throws IOException {
        writeLowest(1, value ? 1 : 0);
    }

    public final void writeByte(int value) throws IOException {
        writeLowest(1, value);
    }

    public final void writeShort(int value) throws IOException {
        writeLowest(2, value);
    }

    public final void writeChar(int value) throws IOException {
        writeLowest(2, value);
    }

    public final void writeInt(int value) throws IOException {
        writeLowest(4, value);
    }

    public final void writeLong(long value) throws IOException {
        writeLowest(8, value);
    }

    public final void writeFloat(float value) throws IOException {
        writeLowest(4, Float.floatToIntBits(value));
    }

    public final void writeDouble(double value) throws IOException {
        writeLowest(8, Double.doubleToLongBits(value));
    }

    public final void writeBytes(String text) throws IOException {
        for (char unit : text.toCharArray()) {
            writeLowest(1, unit);
        }
    }

    public final void writeChars(String text) throws IOException {
        for (char unit : text.toCharArray()) {
            writeLowest(2, unit);
        }
    }

    public final void writeUTF(String text) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        for (char unit : text.toCharArray()) {
            int following = unit >= 0x800 ? 2 : unit >= 0x80 || unit == 0 ? 1 : 0;
            bytes.write((following == 2 ? 0xe0 : following == 1 ? 0xc0 : 0) | unit >> 6 * following);
            while (following-- > 0) {
                bytes.write(0x80 | unit >> 6 * following & 0x3f);
            }
        }
        if (bytes.size() > 0xffff) {
            throw new UTFDataFormatException("encoded string too long: " + bytes.size() + " bytes");
        }
        writeLowest(2, bytes.size());
        write(bytes.toByteArray());
    }

    private void writeLowest(int count, long bits) throws IOException {
        written += count;
        while (count-- > 0) {
            out.write((int) (bits >> 8 * count) & 0xff);
        }
    }
}
