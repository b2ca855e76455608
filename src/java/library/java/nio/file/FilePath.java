package java.nio.file;

import java.io.File;

/** The one kind of {@code Path}. */
final class FilePath implements Path {
    private final File file;

    FilePath(File file) {
        this.file = file;
    }

    @Override
    public File toFile() {
        return file;
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof FilePath that && file.equals(that.file);
    }

    @Override
    public int hashCode() {
        return toString().hashCode();
    }

    @Override
    public String toString() {
        return file.getPath();
    }
}
