package java.io;

/** A reader that gets its text a piece at a time. */
abstract class ChunkReader extends Reader {
    static final int CHUNK = 8192;

    String chunk = "";
    int position;

    private boolean closed;

    /** Waits for the next piece, and gives null after the last. */
    abstract String nextChunk() throws IOException;

    abstract boolean isSourceReady() throws IOException;

    @Override
    public int read() throws IOException {
        return awaitText() ? chunk.charAt(position++) : -1;
    }

    @Override
    public int read(char[] chars, int offset, int length) throws IOException {
        if (length == 0) {
            return 0;
        }
        int total = 0;
        while (total < length && (total == 0 || ready()) && awaitText()) {
            int count = Math.min(length - total, chunk.length() - position);
            chunk.getChars(position, position + count, chars, offset + total);
            position += count;
            total += count;
        }
        return total == 0 ? -1 : total;
    }

    @Override
    public boolean ready() throws IOException {
        requireOpen();
        return position < chunk.length() || isSourceReady();
    }

    @Override
    public void close() throws IOException {
        markClosed();
    }

    final void markClosed() {
        closed = true;
    }

    /** Whether there is a character at {@code position}, after waiting for one if need be. */
    final boolean awaitText() throws IOException {
        requireOpen();
        while (position == chunk.length()) {
            String next = nextChunk();
            if (next == null) {
                return false;
            }
            chunk = next;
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
