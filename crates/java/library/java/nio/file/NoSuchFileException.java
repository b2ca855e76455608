package java.nio.file;

import java.io.IOException;

/** There is no file at a path, or no folder to make it in. */
public class NoSuchFileException extends IOException {
    public NoSuchFileException(String file) {
        super(file);
    }

    public String getFile() {
        return getMessage();
    }
}
