package java.nio.file;

import java.internal.Host;
import java.io.File;
import java.util.ArrayList;
import java.util.List;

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
    public Path resolve(Path other) {
        return resolve(other.toString());
    }

    @Override
    public Path toAbsolutePath() {
        return new FilePath(file.getAbsoluteFile());
    }

    @Override
    public Path normalize() {
        List<String> kept = new ArrayList<>();
        for (String name : namesOf(this)) {
            if (name.equals("..") && !kept.isEmpty() && !kept.getLast().equals("..")) {
                kept.removeLast();
            } else if (!name.equals(".") && !(name.equals("..") && isAbsolute())) {
                kept.add(name);
            }
        }
        return Path.of((isAbsolute() ? "/" : "") + String.join("/", kept));
    }

    @Override
    public Path relativize(Path other) {
        if (isAbsolute() != other.isAbsolute()) {
            throw new IllegalArgumentException("'other' is different type of Path");
        }
        if (!equals(normalize()) || !other.equals(other.normalize()) || startsWith("..")) {
            Host.refuse("`relativize` on paths with `.` or `..` in them is not supported here.");
        }
        List<String> from = namesOf(this);
        List<String> to = namesOf(other);
        while (!from.isEmpty() && !to.isEmpty() && from.getFirst().equals(to.getFirst())) {
            from.removeFirst();
            to.removeFirst();
        }
        return Path.of("../".repeat(from.size()) + String.join("/", to));
    }

    @Override
    public Path getRoot() {
        return isAbsolute() ? Path.of("/") : null;
    }

    @Override
    public int getNameCount() {
        return toString().isEmpty() ? 1 : namesOf(this).size();
    }

    @Override
    public Path getName(int index) {
        return subpath(index, index + 1);
    }

    @Override
    public Path subpath(int from, int to) {
        if (from < 0 || from >= to || to > getNameCount()) {
            throw new IllegalArgumentException();
        }
        return toString().isEmpty() ? this : Path.of(String.join("/", namesOf(this).subList(from, to)));
    }

    @Override
    public boolean startsWith(Path other) {
        String start = other.toString();
        return equals(other) || !start.isEmpty() && toString().startsWith(start.equals("/") ? start : start + "/");
    }

    @Override
    public boolean endsWith(Path other) {
        return equals(other) || !other.toString().isEmpty() && toString().endsWith("/" + other);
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

    private static List<String> namesOf(Path path) {
        List<String> names = new ArrayList<>(List.of(path.toString().split("/")));
        names.remove("");
        return names;
    }
}
