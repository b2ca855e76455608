package java.io;

/** Reads a string. */
public class StringReader extends ChunkReader {
    public StringReader(String text) {
        chunk = text.toString();
    }

    @Override
    public void close() {
        markClosed();
    }

    @Override
    final String nextChunk() {
        return null;
    }

    @Override
    final boolean isSourceReady() {
        return true;
    }
}
