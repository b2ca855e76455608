package java.nio.charset;

/** The encodings that there are. */
public final class StandardCharsets {
    public static final Charset UTF_8 = new Charset() {};

    private StandardCharsets() {}
}
