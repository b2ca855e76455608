package java.io;

/** Gathers what is written into a string. */
public class StringWriter extends Writer {
    private final StringBuffer written = new StringBuffer();

    public StringWriter() {}

    public StringBuffer getBuffer() {
        return written;
    }

    @Override
    public void write(int value) {
        written.append((char) value);
    }

    @Override
    public void write(char[] chars, int offset, int length) {
        written.append(chars, offset, length);
    }

    @Override
    public void write(String text) {
        written.append(text);
    }

    @Override
    public void write(String text, int offset, int length) {
        written.append(text, offset, offset + length);
    }

    @Override
    public StringWriter append(CharSequence text) {
        write(String.valueOf(text));
        return this;
    }

    @Override
    public StringWriter append(char value) {
        write(value);
        return this;
    }

    @Override
    public void flush() {}

    @Override
    public void close() throws IOException {}

    @Override
    public String toString() {
        return written.toString();
    }
}
