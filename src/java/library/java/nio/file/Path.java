package java.nio.file;

import java.io.File;

/** The path of a file, which need not exist. */
public interface Path {
    static Path of(String first, String... more) {
        String joined = first;
        for (String step : more) {
            joined = joined.isEmpty() ? step : joined + "/" + step;
        }
        return new FilePath(new File(joined));
    }

    File toFile();

    default Path getFileName() {
        return toString().equals("/") ? null : of(toFile().getName());
    }

    default Path getParent() {
        String parent = toFile().getParent();
        return parent == null ? null : of(parent);
    }

    default boolean isAbsolute() {
        return toFile().isAbsolute();
    }

    default Path resolve(String other) {
        return other.startsWith("/") ? of(other) : of(toString(), other);
    }
}
