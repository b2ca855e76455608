package java.net;

import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.Serializable;

/** Only the address of a resource, which is one of the program's files. */
public final class URL implements Serializable {
    private final File file;

    URL(File file) {
        this.file = file;
    }

    public String getPath() {
        return file.getPath();
    }

    public String getFile() {
        return getPath();
    }

    public InputStream openStream() throws IOException {
        return new FileInputStream(file);
    }

    public URI toURI() throws URISyntaxException {
        return new URI(file);
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof URL that && file.equals(that.file);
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
