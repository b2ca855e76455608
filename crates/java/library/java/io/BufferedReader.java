package java.io;

import java.internal.Sources;
import java.util.stream.Stream;

/** Reads ahead of what it is asked for, and so can give whole lines. */
public class BufferedReader extends ChunkReader {
    private final Reader in;
    private final char[] chars;

    /** Whether the last line ended in a carriage return whose line feed may start the next piece. */
    private boolean awaitsLineFeed;

    public BufferedReader(Reader in) {
        this(in, CHUNK);
    }

    public BufferedReader(Reader in, int size) {
        if (in == null) {
            throw new NullPointerException();
        }
        if (size <= 0) {
            throw new IllegalArgumentException("Buffer size <= 0");
        }
        this.in = in;
        chars = new char[size];
    }

    public String readLine() throws IOException {
        String line = null;
        while (awaitText()) {
            int end = lineEnd(chunk, position);
            String part = chunk.substring(position, end);
            line = line == null ? new String(part) : line + part;
            position = end;
            if (end < chunk.length()) {
                position += chunk.startsWith("\r\n", end) ? 2 : 1;
                awaitsLineFeed = position == chunk.length() && chunk.endsWith("\r");
                break;
            }
        }
        return line;
    }

    @Override
    public void close() throws IOException {
        markClosed();
        in.close();
    }

    @Override
    final String nextChunk() throws IOException {
        int count = in.read(chars, 0, chars.length);
        if (count < 0) {
            return null;
        }
        int start = awaitsLineFeed && count > 0 && chars[0] == '\n' ? 1 : 0;
        awaitsLineFeed = false;
        return String.valueOf(chars, start, count - start);
    }

    @Override
    final boolean isSourceReady() throws IOException {
        return in.ready();
    }

    private static native int lineEnd(String text, int from);

    public Stream<String> lines() {
        return Sources.untilNull(() -> {
            try {
                return readLine();
            } catch (IOException failure) {
                throw new UncheckedIOException(failure);
            }
        });
    }
}
