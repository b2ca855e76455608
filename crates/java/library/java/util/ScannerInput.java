package java.util;

import java.io.IOException;
import java.io.Reader;

/** The text that a {@code Scanner} has been given, and how far it has read. */
final class ScannerInput {
    private static final int CHUNK = 1024;

    String text;
    int position;

    /** Whether the source has no more to give. */
    boolean ended;

    IOException failure;

    private Reader source;
    private char[] chunk;
    private boolean closed;

    ScannerInput(String text) {
        this.text = new String(text);
        ended = true;
    }

    ScannerInput(Reader source) {
        this.source = source;
        text = "";
        chunk = new char[CHUNK];
    }

    /** Waits for more text, then takes all that is ready: a line from a terminal, or the whole of a file. */
    boolean readMore() {
        if (ended) {
            return false;
        }
        StringBuilder unread = new StringBuilder(text.substring(position));
        try {
            do {
                int count = source.read(chunk, 0, CHUNK);
                ended = count < 0;
                unread.append(String.valueOf(chunk, 0, ended ? 0 : count));
            } while (!ended && source.ready());
        } catch (IOException thrown) {
            failure = thrown;
            ended = true;
        }
        text = unread.toString();
        position = 0;
        return true;
    }

    boolean hasLine() {
        return awaitLineEnd() >= 0;
    }

    String takeLine() {
        int end = awaitLineEnd();
        if (end < 0) {
            throw new NoSuchElementException("No line found");
        }
        String line = text.substring(position, end);
        position = end == text.length() ? end : text.startsWith("\r\n", end) ? end + 2 : end + 1;
        return line;
    }

    void requireOpen() {
        if (closed) {
            throw new IllegalStateException("Scanner closed");
        }
    }

    void close() {
        try {
            if (!closed && source != null) {
                source.close();
            }
        } catch (IOException thrown) {
            failure = thrown;
        }
        closed = true;
    }

    /** Where the next line ends, or -1 if there is none. */
    int awaitLineEnd() {
        requireOpen();
        int end = lineEnd(text, position);
        while (end == text.length() && readMore()) {
            end = lineEnd(text, position);
        }
        return position == text.length() ? -1 : end;
    }

    private static native int lineEnd(String text, int from);
}
