package java.io;

/** Reads objects and primitives. */
public interface ObjectInput extends DataInput, AutoCloseable {
    Object readObject() throws ClassNotFoundException, IOException;

    int read() throws IOException;

    int read(byte[] bytes) throws IOException;

    int available() throws IOException;

    void close() throws IOException;
}
