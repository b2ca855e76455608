package java.io;

import java.internal.Disk;
import java.internal.Host;
import java.internal.Utf8;

/** Writes the bytes of a text file. */
public class FileOutputStream extends OutputStream {
    private final Utf8 decoder = new Utf8();
    private final String path;
    private final boolean appends;
    private int written;
    private boolean closed;

    public FileOutputStream(String fileName) throws FileNotFoundException {
        this(new File(fileName), false);
    }

    public FileOutputStream(String fileName, boolean appends) throws FileNotFoundException {
        this(new File(fileName), appends);
    }

    public FileOutputStream(File file) throws FileNotFoundException {
        this(file, false);
    }

    public FileOutputStream(File file, boolean appends) throws FileNotFoundException {
        if (!file.canHoldFile()) {
            throw file.cannotOpen();
        }
        path = file.getPath();
        this.appends = appends;
        if (!appends) {
            Disk.delete(path);
        }
        Disk.append(path, "");
    }

    @Override
    public void write(int value) throws IOException {
        write(new byte[] {(byte) value}, 0, 1);
    }

    @Override
    public void write(byte[] bytes, int offset, int length) throws IOException {
        if (closed) {
            throw new IOException("Stream Closed");
        }
        String text = decoder.decode(bytes, offset, length);
        if (text.indexOf(0xfffd) >= 0) {
            refuseBytes();
        }
        if (!appends && Disk.length(path) != written) {
            Host.refuse("Writing to `" + path + "` after something else has changed it is not supported here.");
        }
        Disk.append(path, text);
        written = Disk.length(path);
    }

    @Override
    public void close() throws IOException {
        closed = true;
        if (decoder.isWithinACharacter()) {
            refuseBytes();
        }
    }

    private void refuseBytes() {
        Host.refuse("Writing bytes that are not text to `" + path + "` is not supported here.");
    }
}
