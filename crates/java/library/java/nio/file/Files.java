package java.nio.file;

import java.internal.Disk;
import java.internal.Host;
import java.io.BufferedReader;
import java.io.BufferedWriter;
import java.io.File;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.nio.charset.Charset;
import java.nio.file.attribute.FileAttribute;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/** Reads, writes, copies and lists text files and folders. */
public final class Files {
    private Files() {}

    public static boolean exists(Path path, LinkOption... options) {
        return path.toFile().exists() || isDirectory(path);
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
        boolean isDeleted = path.toFile().delete();
        if (isDirectory(path)) {
            throw new DirectoryNotEmptyException(path.toString());
        }
        return isDeleted;
    }

    public static void delete(Path path) throws IOException {
        if (!deleteIfExists(path)) {
            throw missing(path);
        }
    }

    public static boolean isReadable(Path path) {
        return exists(path);
    }

    public static boolean isWritable(Path path) {
        return exists(path);
    }

    public static Path createFile(Path path, FileAttribute<?>... attributes) throws IOException {
        checkFree(path);
        path.toFile().createNewFile();
        return path;
    }

    public static Path createDirectory(Path path, FileAttribute<?>... attributes) throws IOException {
        checkFree(path);
        path.toFile().mkdir();
        return path;
    }

    public static Path createDirectories(Path path, FileAttribute<?>... attributes) throws IOException {
        if (isDirectory(path)) {
            return path;
        }
        if (exists(path) || path.getParent() == null || exists(path.getParent())) {
            return createDirectory(path);
        }
        if (!path.toFile().mkdirs()) {
            refuseFileAsFolder(path);
        }
        return path;
    }

    public static Path copy(Path source, Path target, CopyOption... options) throws IOException {
        String text = readString(source);
        if (leadToOneFile(source, target)) {
            return target;
        }
        refuseOptions(options, StandardCopyOption.REPLACE_EXISTING);
        if (options.length > 0) {
            deleteIfExists(target);
        }
        return writeString(createFile(target), text);
    }

    public static Path move(Path source, Path target, CopyOption... options) throws IOException {
        if (exists(source) && target.getParent() != null && !exists(target.getParent())) {
            throw new NoSuchFileException(source.toString(), target.toString(), null);
        }
        if (!leadToOneFile(source, copy(source, target, options))) {
            delete(source);
        }
        return target;
    }

    public static Stream<Path> list(Path folder) throws IOException {
        if (!isDirectory(folder)) {
            throw exists(folder) ? new NotDirectoryException(folder.toString()) : missing(folder);
        }
        return childrenOf(folder);
    }

    public static Stream<Path> walk(Path start, FileVisitOption... options) throws IOException {
        return walk(start, Integer.MAX_VALUE);
    }

    public static Stream<Path> walk(Path start, int depth, FileVisitOption... options) throws IOException {
        if (depth < 0) {
            throw new IllegalArgumentException("'maxDepth' is negative");
        }
        if (!exists(start)) {
            throw missing(start);
        }
        return Stream.of(start).flatMap(path -> treeOf(path, depth));
    }

    public static InputStream newInputStream(Path path, OpenOption... options) throws IOException {
        refuseFolder(path);
        refuseOptions(options, StandardOpenOption.READ);
        if (!exists(path)) {
            throw missing(path);
        }
        return new FileInputStream(path.toFile());
    }

    public static BufferedReader newBufferedReader(Path path) throws IOException {
        return new BufferedReader(new InputStreamReader(newInputStream(path)));
    }

    public static BufferedWriter newBufferedWriter(Path path, OpenOption... options) throws IOException {
        refuseFolder(path);
        refuseOptions(options, StandardOpenOption.WRITE, StandardOpenOption.APPEND, StandardOpenOption.CREATE,
                StandardOpenOption.CREATE_NEW, StandardOpenOption.TRUNCATE_EXISTING);
        List<OpenOption> chosen = Arrays.asList(options);
        boolean appends = chosen.contains(StandardOpenOption.APPEND);
        boolean truncates = chosen.isEmpty() || chosen.contains(StandardOpenOption.TRUNCATE_EXISTING);
        boolean creates = chosen.isEmpty() || chosen.contains(StandardOpenOption.CREATE);
        if (appends && truncates) {
            throw new IllegalArgumentException("APPEND + TRUNCATE_EXISTING not allowed");
        }
        if (chosen.contains(StandardOpenOption.CREATE_NEW) || creates && !exists(path)) {
            createFile(path);
        }
        if (size(path) > 0 && !appends && !truncates) {
            Host.refuse("Writing over part of `" + path + "`, without APPEND or TRUNCATE_EXISTING, is not supported here.");
        }
        return new BufferedWriter(new OutputStreamWriter(new FileOutputStream(path.toFile(), appends)));
    }

    public static Path write(Path path, byte[] bytes, OpenOption... options) throws IOException {
        try (OutputStream out = newOutputStream(path, options)) {
            out.write(bytes);
        }
        return path;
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
        try (BufferedWriter writer = newBufferedWriter(path, options)) {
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
        return writeString(path, text, options);
    }

    public static Stream<String> lines(Path path) throws IOException {
        return newBufferedReader(path).lines();
    }

    public static Path createTempFile(String prefix, String suffix, FileAttribute<?>... attributes) throws IOException {
        return createTempFile(Path.of(Disk.temporaryFolder()), prefix, suffix);
    }

    public static Path createTempFile(Path folder, String prefix, String suffix, FileAttribute<?>... attributes)
            throws IOException {
        return createFile(unusedIn(folder, prefix, suffix == null ? ".tmp" : suffix));
    }

    public static Path createTempDirectory(String prefix, FileAttribute<?>... attributes) throws IOException {
        return createTempDirectory(Path.of(Disk.temporaryFolder()), prefix);
    }

    public static Path createTempDirectory(Path folder, String prefix, FileAttribute<?>... attributes) throws IOException {
        return createDirectory(unusedIn(folder, prefix, ""));
    }

    public static OutputStream newOutputStream(Path path, OpenOption... options) throws IOException {
        newBufferedWriter(path, options).close();
        return new FileOutputStream(path.toFile(), true);
    }

    public static long copy(InputStream in, Path target, CopyOption... options) throws IOException {
        refuseOptions(options, StandardCopyOption.REPLACE_EXISTING);
        if (options.length > 0) {
            deleteIfExists(target);
        }
        return in.transferTo(newOutputStream(createFile(target)));
    }

    public static long copy(Path source, OutputStream out) throws IOException {
        return newInputStream(source).transferTo(out);
    }

    public static BufferedReader newBufferedReader(Path path, Charset encoding) throws IOException {
        return newBufferedReader(path);
    }

    public static BufferedWriter newBufferedWriter(Path path, Charset encoding, OpenOption... options) throws IOException {
        return newBufferedWriter(path, options);
    }

    public static String readString(Path path, Charset encoding) throws IOException {
        return readString(path);
    }

    public static List<String> readAllLines(Path path, Charset encoding) throws IOException {
        return readAllLines(path);
    }

    public static Stream<String> lines(Path path, Charset encoding) throws IOException {
        return lines(path);
    }

    public static Path writeString(Path path, CharSequence text, Charset encoding, OpenOption... options) throws IOException {
        return writeString(path, text, options);
    }

    public static Path write(Path path, Iterable<? extends CharSequence> lines, Charset encoding, OpenOption... options) throws IOException {
        return write(path, lines, options);
    }

    private static Path unusedIn(Path folder, String prefix, String suffix) {
        return folder.resolve(File.unusedIn(folder.toAbsolutePath().toFile(), prefix == null ? "" : prefix, suffix).getName());
    }

    /** The filter hides the size, which the JDK does not know ahead. */
    private static Stream<Path> childrenOf(Path folder) {
        String[] names = folder.toAbsolutePath().toFile().list();
        return Arrays.stream(names).map(name -> folder.resolve(name)).filter(child -> true);
    }

    private static Stream<Path> treeOf(Path top, int depth) {
        if (depth == 0 || !isDirectory(top)) {
            return Stream.of(top);
        }
        return Stream.concat(Stream.of(top), childrenOf(top).flatMap(child -> treeOf(child, depth - 1)));
    }

    private static boolean leadToOneFile(Path one, Path other) {
        return one.toAbsolutePath().normalize().equals(other.toAbsolutePath().normalize());
    }

    /** Checks that something new can be made at a path. */
    private static void checkFree(Path path) throws IOException {
        if (exists(path)) {
            throw new FileAlreadyExistsException(path.toString());
        }
        if (path.getParent() != null && !isDirectory(path.getParent())) {
            throw missing(path);
        }
    }

    private static IOException missing(Path path) {
        for (Path above = path.getParent(); above != null; above = above.getParent()) {
            if (isRegularFile(above)) {
                refuseFileAsFolder(path);
            }
        }
        return new NoSuchFileException(path.toString());
    }

    private static void refuseFileAsFolder(Path path) {
        Host.refuse("Using a file as a folder, as `" + path + "` does, is not supported here.");
    }

    private static void refuseOptions(Object[] options, Object... known) {
        for (Object option : options) {
            if (!Arrays.asList(known).contains(option)) {
                Host.refuse("This use of the option `" + option + "` is not supported here.");
            }
        }
    }

    private static void refuseFolder(Path path) {
        if (path.toString().isEmpty() || path.toFile().isDirectory()) {
            Host.refuse("Using the folder `" + path + "` as a file is not supported here.");
        }
    }
}
