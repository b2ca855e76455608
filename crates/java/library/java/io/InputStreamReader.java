package java.io;

import java.internal.Utf8;
import java.nio.charset.Charset;

/** Reads a stream of bytes as UTF-8. */
public class InputStreamReader extends ChunkReader {
    private final InputStream in;
    private final byte[] bytes = new byte[CHUNK];
    private final Utf8 decoder = new Utf8();

    public InputStreamReader(InputStream in) {
        if (in == null) {
            throw new NullPointerException();
        }
        this.in = in;
    }

    public InputStreamReader(InputStream in, Charset encoding) {
        this(in);
    }

    public InputStreamReader(InputStream in, String encoding) throws UnsupportedEncodingException {
        this(in);
        Utf8.require(encoding);
    }

    @Override
    public void close() throws IOException {
        markClosed();
        in.close();
    }

    @Override
    final String nextChunk() throws IOException {
        int count = in.read(bytes, 0, CHUNK);
        return count < 0 ? null : decoder.decode(bytes, 0, count);
    }

    @Override
    final boolean isSourceReady() throws IOException {
        return in.available() > 0;
    }
}
