package java.internal;

import java.io.IOException;
import java.io.OutputStream;

/** Standard output or standard error. They carry text, so printing encodes nothing on the way. */
public final class ConsoleOutput extends OutputStream {
    public final boolean isError;

    private Utf8 decoder;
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
        if (decoder == null) {
            decoder = new Utf8();
        }
        Host.print(isError, decoder.decode(bytes, offset, length));
    }

    @Override
    public void close() {
        closed = true;
    }
}
