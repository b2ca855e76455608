package java.io;

/** Passes bytes on to another stream. */
abstract class ForwardingOutputStream extends OutputStream {
    protected OutputStream out;
    private boolean closed;

    ForwardingOutputStream(OutputStream out) {
        this.out = out;
    }

    public void write(int value) throws IOException {
        out.write(value);
    }

    public void flush() throws IOException {
        out.flush();
    }

    public void close() throws IOException {
        if (closed) {
            return;
        }
        closed = true;
        try {
            flush();
        } finally {
            out.close();
        }
    }
}
