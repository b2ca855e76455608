package java.net;

import java.io.File;
import java.io.Serializable;

/** Only the address of one of the program's files. */
public final class URI implements Serializable, Comparable<URI> {
    private final File file;

    URI(File file) {
        this.file = file;
    }

    public String getPath() {
        return file.getPath();
    }

    @Override
    public int compareTo(URI other) {
        return file.compareTo(other.file);
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof URI that && file.equals(that.file);
    }

    @Override
    public int hashCode() {
        return file.hashCode();
    }

    @Override
    public String toString() {
        return "file:" + file;
    }
}
