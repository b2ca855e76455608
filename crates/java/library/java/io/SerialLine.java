package java.io;

/**
 * A line of what an {@code ObjectOutputStream} writes: a word, and then any text. Files here are
 * text, so this is not the JDK's format. Drafts keep such files: a change takes a new header.
 */
record SerialLine(String kind, String detail) {
    static final String HEADER = "Objects written by Loops & Luck, format 1";

    void writeTo(OutputStream out) throws IOException {
        StringBuilder line = new StringBuilder(kind).append(' ');
        for (char unit : detail.toCharArray()) {
            if (unit < ' ' || unit > '~' || unit == '\\') {
                line.append('\\').append(Integer.toHexString(0x10000 | unit).substring(1));
            } else {
                line.append(unit);
            }
        }
        out.write(line.append('\n').toString().getBytes());
    }

    /** Null where the stream ends first. */
    static SerialLine readFrom(InputStream in) throws IOException {
        StringBuilder line = new StringBuilder();
        for (int next = in.read(); next != '\n'; next = in.read()) {
            if (next < 0) {
                return null;
            }
            line.append((char) (next == '\\' ? Integer.parseInt(new String(in.readNBytes(4)), 16) : next));
        }
        int space = line.indexOf(" ");
        return space < 0 ? new SerialLine(line.toString(), "") : new SerialLine(line.substring(0, space), line.substring(space + 1));
    }

    boolean is(String wanted) {
        return kind.equals(wanted);
    }
}
