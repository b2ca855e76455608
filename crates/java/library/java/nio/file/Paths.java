package java.nio.file;

/** The older way to make a {@code Path}. */
public final class Paths {
    private Paths() {}

    public static Path get(String first, String... more) {
        return Path.of(first, more);
    }
}
