package java.io;

/** Passes on another stream. The console and files are in memory, so reading ahead would gain nothing. */
public class BufferedInputStream extends InputStream {
    private final InputStream in;

    public BufferedInputStream(InputStream in) {
        this.in = in;
    }

    @Override
    public int read() throws IOException {
        return in.read();
    }

    @Override
    public int read(byte[] bytes, int offset, int length) throws IOException {
        return in.read(bytes, offset, length);
    }

    @Override
    public int available() throws IOException {
        return in.available();
    }

    @Override
    public void close() throws IOException {
        in.close();
    }
}
