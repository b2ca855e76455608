package java.io;

import java.nio.charset.Charset;

/** Writes a text file. */
public class FileWriter extends OutputStreamWriter {
    public FileWriter(String fileName) throws IOException {
        super(new FileOutputStream(fileName));
    }

    public FileWriter(String fileName, boolean appends) throws IOException {
        super(new FileOutputStream(fileName, appends));
    }

    public FileWriter(File file) throws IOException {
        super(new FileOutputStream(file));
    }

    public FileWriter(File file, boolean appends) throws IOException {
        super(new FileOutputStream(file, appends));
    }

    public FileWriter(String fileName, Charset encoding) throws IOException {
        this(fileName);
    }

    public FileWriter(File file, Charset encoding) throws IOException {
        this(file);
    }

    public FileWriter(String fileName, Charset encoding, boolean appends) throws IOException {
        this(fileName, appends);
    }

    public FileWriter(File file, Charset encoding, boolean appends) throws IOException {
        this(file, appends);
    }
}
