package java.nio.file;

import java.io.File;

/** The one kind of {@code Path}. */
final class FilePath implements Path {
    private final File file;

    FilePath(File file) {
        this.file = file;
    }

    @Override
    public Path getFileName() {
        return toString().equals("/") ? null : Path.of(file.getName());
    }

    @Override
    public Path getParent() {
        return file.getParent() == null ? null : Path.of(file.getParent());
    }

    @Override
    public boolean isAbsolute() {
        return file.isAbsolute();
    }

    @Override
    public int compareTo(Path other) {
        return toString().compareTo(other.toString());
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
