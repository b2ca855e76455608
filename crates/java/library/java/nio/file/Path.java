package java.nio.file;

import java.io.File;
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

    Path getFileName();

    Path getParent();

    boolean isAbsolute();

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
