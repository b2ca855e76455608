package java.io;

import java.internal.Disk;

/** Reads the bytes of a file. */
public class FileInputStream extends InputStream {
    private final String path;
    private int position;
    private boolean closed;

    public FileInputStream(String fileName) throws FileNotFoundException {
        this(new File(fileName));
    }

    public FileInputStream(File file) throws FileNotFoundException {
        if (!file.isFile()) {
            throw file.cannotOpen();
        }
        path = file.getPath();
    }

    @Override
    public int read() throws IOException {
        byte[] one = new byte[1];
        return read(one, 0, 1) < 0 ? -1 : one[0] & 0xff;
    }

    @Override
    public int read(byte[] bytes, int offset, int length) throws IOException {
        int count = Math.min(length, available());
        if (count == 0) {
            return length == 0 ? 0 : -1;
        }
        System.arraycopy(Disk.read(path, position, count), 0, bytes, offset, count);
        position += count;
        return count;
    }

    @Override
    public int available() throws IOException {
        if (closed) {
            throw new IOException("Stream Closed");
        }
        return Math.max(Disk.length(path) - position, 0);
    }

    @Override
    public void close() throws IOException {
        closed = true;
    }
}
