package java.internal;

import java.io.IOException;
import java.io.OutputStream;

/** Standard output or standard error. They carry text, so printing encodes nothing on the way. */
public final class ConsoleOutput extends OutputStream {
    public final boolean isError;

    /** The first bytes of a character whose last are still to come. */
    private byte[] unfinished = {};

    private boolean closed;

    public ConsoleOutput(boolean isError) {
        this.isError = isError;
    }

    @Override
    public void write(int value) throws IOException {
        write(new byte[] {(byte) value}, 0, 1);
    }

    @Override
    public void write(byte[] bytes, int offset, int length) throws IOException {
        if (closed) {
            throw new IOException("Stream closed");
        }
        byte[] all = new byte[unfinished.length + length];
        System.arraycopy(unfinished, 0, all, 0, unfinished.length);
        System.arraycopy(bytes, offset, all, unfinished.length, length);
        int whole = Utf8.wholeLength(all, all.length);
        unfinished = new byte[all.length - whole];
        System.arraycopy(all, whole, unfinished, 0, unfinished.length);
        Host.print(isError, new String(all, 0, whole));
    }

    @Override
    public void close() {
        closed = true;
    }
}
