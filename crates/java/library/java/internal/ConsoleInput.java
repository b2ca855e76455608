package java.internal;

import java.io.IOException;
import java.io.InputStream;

/** Standard input. As in a terminal, one read never gives more than the line that was typed. */
public final class ConsoleInput extends InputStream {
    private byte[] line = {};
    private int position;
    private boolean closed;

    @Override
    public int read() throws IOException {
        return awaitLine() ? line[position++] & 0xff : -1;
    }

    @Override
    public int read(byte[] bytes, int offset, int length) throws IOException {
        if (length == 0) {
            return 0;
        }
        if (!awaitLine()) {
            return -1;
        }
        int count = Math.min(length, line.length - position);
        System.arraycopy(line, position, bytes, offset, count);
        position += count;
        return count;
    }

    @Override
    public int available() throws IOException {
        requireOpen();
        return line.length - position;
    }

    @Override
    public void close() {
        closed = true;
    }

    private boolean awaitLine() throws IOException {
        requireOpen();
        while (position == line.length) {
            String typed = Host.readLine();
            if (typed == null) {
                return false;
            }
            line = typed.getBytes();
            position = 0;
        }
        return true;
    }

    private void requireOpen() throws IOException {
        if (closed) {
            throw new IOException("Stream closed");
        }
    }
}
