package java.io;

import java.nio.charset.Charset;

/** Reads a text file. */
public class FileReader extends InputStreamReader {
    public FileReader(String fileName) throws FileNotFoundException {
        super(new FileInputStream(fileName));
    }

    public FileReader(File file) throws FileNotFoundException {
        super(new FileInputStream(file));
    }

    public FileReader(String fileName, Charset encoding) throws IOException {
        this(fileName);
    }

    public FileReader(File file, Charset encoding) throws IOException {
        this(file);
    }
}
