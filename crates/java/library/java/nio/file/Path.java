package java.nio.file;

import java.io.File;
import java.net.URI;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;

/** The path of a file, which need not exist. */
public interface Path extends Comparable<Path>, Iterable<Path> {
    static Path of(String first, String... more) {
        String joined = first;
        for (String step : more) {
            joined = joined.isEmpty() ? step : joined + "/" + step;
        }
        return new FilePath(new File(joined));
    }

    static Path of(URI address) {
        return of(address.getPath());
    }

    Path getFileName();

    Path getParent();

    boolean isAbsolute();

    Path resolve(Path other);

    Path toAbsolutePath();

    Path normalize();

    Path relativize(Path other);

    Path getRoot();

    int getNameCount();

    Path getName(int index);

    Path subpath(int from, int to);

    boolean startsWith(Path other);

    boolean endsWith(Path other);

    default boolean startsWith(String other) {
        return startsWith(of(other));
    }

    default boolean endsWith(String other) {
        return endsWith(of(other));
    }

    default Path resolveSibling(Path other) {
        return getParent() == null ? other : getParent().resolve(other);
    }

    default Path resolveSibling(String other) {
        return resolveSibling(of(other));
    }

    default File toFile() {
        return new File(toString());
    }

    default Path resolve(String other) {
        return other.startsWith("/") ? of(other) : of(toString(), other);
    }

    @Override
    default Iterator<Path> iterator() {
        List<Path> steps = new ArrayList<>();
        for (Path rest = this; rest != null && rest.getFileName() != null; rest = rest.getParent()) {
            steps.add(0, rest.getFileName());
        }
        return steps.iterator();
    }
}
