package java.io;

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
}
