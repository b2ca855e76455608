package java.net;

/** Declared by {@code URL.toURI}, which never throws it here. */
public class URISyntaxException extends Exception {
    private URISyntaxException() {}
}
