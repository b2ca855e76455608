package java.io;

/** A destination of characters. */
public abstract class Writer implements Closeable, Flushable {
    protected Writer() {}

    public abstract void write(char[] chars, int offset, int length) throws IOException;

    public void write(char[] chars) throws IOException {
        write(chars, 0, chars.length);
    }

    public void write(int value) throws IOException {
        write(new char[] {(char) value}, 0, 1);
    }

    public void write(String text) throws IOException {
        write(text, 0, text.length());
    }

    public void write(String text, int offset, int length) throws IOException {
        write(text.substring(offset, offset + length).toCharArray(), 0, length);
    }

    public Writer append(CharSequence text) throws IOException {
        write(String.valueOf(text));
        return this;
    }

    public Writer append(char value) throws IOException {
        write(value);
        return this;
    }

    @Override
    public abstract void flush() throws IOException;

    @Override
    public abstract void close() throws IOException;
}
