package java.nio.file;

import java.internal.Host;
import java.io.BufferedReader;
import java.io.BufferedWriter;
import java.io.FileInputStream;
import java.io.FileNotFoundException;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.OutputStreamWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Reads and writes whole text files. */
public final class Files {
    private Files() {}

    public static boolean exists(Path path, LinkOption... options) {
        return path.toFile().exists();
    }

    public static boolean notExists(Path path, LinkOption... options) {
        return !exists(path);
    }

    public static boolean isRegularFile(Path path, LinkOption... options) {
        return path.toFile().isFile();
    }

    public static boolean isDirectory(Path path, LinkOption... options) {
        return path.toString().isEmpty() || path.toFile().isDirectory();
    }

    public static long size(Path path) throws IOException {
        return newInputStream(path).available();
    }

    public static boolean deleteIfExists(Path path) throws IOException {
        refuseFolder(path);
        return path.toFile().delete();
    }

    public static InputStream newInputStream(Path path, OpenOption... options) throws IOException {
        refuseFolder(path);
        if (!exists(path)) {
            throw new NoSuchFileException(path.toString());
        }
        return new FileInputStream(path.toFile());
    }

    public static BufferedReader newBufferedReader(Path path) throws IOException {
        return new BufferedReader(new InputStreamReader(newInputStream(path)));
    }

    public static BufferedWriter newBufferedWriter(Path path, OpenOption... options) throws IOException {
        refuseFolder(path);
        try {
            return new BufferedWriter(new OutputStreamWriter(new FileOutputStream(path.toFile())));
        } catch (FileNotFoundException noFolder) {
            throw new NoSuchFileException(path.toString());
        }
    }

    public static byte[] readAllBytes(Path path) throws IOException {
        InputStream in = newInputStream(path);
        byte[] bytes = new byte[in.available()];
        in.read(bytes);
        return bytes;
    }

    public static String readString(Path path) throws IOException {
        return new String(readAllBytes(path));
    }

    public static List<String> readAllLines(Path path) throws IOException {
        BufferedReader reader = newBufferedReader(path);
        List<String> lines = new ArrayList<>();
        for (String line = reader.readLine(); line != null; line = reader.readLine()) {
            lines.add(line);
        }
        return lines;
    }

    public static Path writeString(Path path, CharSequence text, OpenOption... options) throws IOException {
        try (BufferedWriter writer = newBufferedWriter(path)) {
            writer.write(text.toString());
        }
        return path;
    }

    public static Path write(Path path, Iterable<? extends CharSequence> lines, OpenOption... options)
            throws IOException {
        StringBuilder text = new StringBuilder();
        for (CharSequence line : lines) {
            text.append(line).append('\n');
        }
        return writeString(path, text);
    }

    public static Stream<String> lines(Path path) throws IOException {
        return newBufferedReader(path).lines();
    }

    private static void refuseFolder(Path path) {
        if (path.toString().isEmpty() || path.toFile().isDirectory()) {
            Host.refuse("Using the folder `" + path + "` as a file is not supported here.");
        }
    }
}
