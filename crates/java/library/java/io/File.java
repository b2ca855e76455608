package java.io;

import java.internal.Disk;
import java.internal.Host;
import java.net.URI;
import java.nio.file.Path;
import java.util.Arrays;

/** The path of a file, which need not exist. */
public class File implements Serializable, Comparable<File> {
    public static final String separator = String.valueOf('/');
    public static final char separatorChar = separator.charAt(0);

    private static int temporaryNames;

    private final String path;

    public File(String path) {
        if (path == null) {
            throw new NullPointerException();
        }
        while (path.contains("//")) {
            path = path.replace("//", "/");
        }
        this.path = path.length() > 1 && path.endsWith("/") ? path.substring(0, path.length() - 1) : path;
    }

    public File(String parent, String child) {
        this(parent == null ? child : parent.concat("/").concat(child));
    }

    public File(File parent, String child) {
        this(parent == null ? null : parent.path, child);
    }

    public File(URI address) {
        this(address.getPath());
    }

    public String getPath() {
        return path;
    }

    public String getName() {
        return path.substring(path.lastIndexOf('/') + 1);
    }

    public String getParent() {
        int slash = path.lastIndexOf('/');
        return slash < 0 || path.equals("/") ? null : path.substring(0, Math.max(slash, 1));
    }

    public File getParentFile() {
        return getParent() == null ? null : new File(getParent());
    }

    public Path toPath() {
        return Path.of(path);
    }

    public boolean isAbsolute() {
        return path.startsWith("/");
    }

    public String getAbsolutePath() {
        return getAbsoluteFile().path;
    }

    public File getAbsoluteFile() {
        return isAbsolute() ? this : new File(Disk.workingFolder(), path);
    }

    public boolean exists() {
        return isFile() || isDirectory();
    }

    public boolean isFile() {
        return Disk.length(path) >= 0;
    }

    public boolean isDirectory() {
        return Disk.isFolder(path);
    }

    public boolean isHidden() {
        return getName().startsWith(".");
    }

    public boolean canRead() {
        return exists();
    }

    public boolean canWrite() {
        return exists();
    }

    public long length() {
        return Math.max(Disk.length(path), 0);
    }

    public boolean createNewFile() throws IOException {
        if (exists()) {
            return false;
        }
        if (!canHoldFile()) {
            throw new IOException("No such file or directory");
        }
        Disk.append(path, "");
        return true;
    }

    public boolean delete() {
        return isDirectory() ? Disk.namesIn(path).isEmpty() && Disk.deleteFolder(path) : Disk.delete(path);
    }

    public boolean mkdir() {
        if (exists() || !canHoldFile()) {
            return false;
        }
        Disk.makeFolder(path);
        return true;
    }

    public boolean mkdirs() {
        if (isAbsolute() && !isWithin(Disk.workingFolder()) && !isWithin(Disk.temporaryFolder())) {
            Host.refuse("Making `" + path + "`, outside the program's own folder, is not supported here.");
        }
        if (getParent() != null && !getParentFile().exists()) {
            getParentFile().mkdirs();
        }
        return mkdir();
    }

    public String[] list() {
        if (!isDirectory()) {
            return null;
        }
        String names = Disk.namesIn(path);
        return names.isEmpty() ? new String[0] : names.split("/");
    }

    public String[] list(FilenameFilter filter) {
        if (filter == null || !isDirectory()) {
            return list();
        }
        return Arrays.stream(list()).filter(name -> filter.accept(this, name)).toArray(String[]::new);
    }

    public File[] listFiles() {
        return listFiles((FilenameFilter) null);
    }

    public File[] listFiles(FilenameFilter filter) {
        String[] names = list(filter);
        return names == null ? null : Arrays.stream(names).map(name -> new File(this, name)).toArray(File[]::new);
    }

    public File[] listFiles(FileFilter filter) {
        File[] files = listFiles();
        return files == null || filter == null ? files : Arrays.stream(files).filter(filter::accept).toArray(File[]::new);
    }

    public String getCanonicalPath() throws IOException {
        return getAbsoluteFile().toPath().normalize().toString();
    }

    public File getCanonicalFile() throws IOException {
        return new File(getCanonicalPath());
    }

    public boolean renameTo(File other) {
        if (isDirectory()) {
            Host.refuse("Renaming the folder `" + path + "` is not supported here.");
        }
        if (!isFile() || !other.canHoldFile()) {
            return false;
        }
        String text = new String(Disk.read(path, 0, Disk.length(path)));
        Disk.delete(path);
        Disk.delete(other.path);
        Disk.append(other.path, text);
        return true;
    }

    @Override
    public int compareTo(File other) {
        return path.compareTo(other.path);
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof File that && path.equals(that.path);
    }

    @Override
    public int hashCode() {
        return path.hashCode() ^ 1234321;
    }

    @Override
    public String toString() {
        return path;
    }

    private boolean isWithin(String folder) {
        return (path + "/").startsWith(folder + "/");
    }

    final boolean canHoldFile() {
        return !path.isEmpty() && !isDirectory() && (getParent() == null || Disk.isFolder(getParent()));
    }

    final FileNotFoundException cannotOpen() {
        return new FileNotFoundException(path + (isDirectory() ? " (Is a directory)" : " (No such file or directory)"));
    }

    public static File createTempFile(String prefix, String suffix) throws IOException {
        return createTempFile(prefix, suffix, null);
    }

    public static File createTempFile(String prefix, String suffix, File folder) throws IOException {
        if (prefix.length() < 3) {
            throw new IllegalArgumentException("Prefix string \"" + prefix + "\" too short: length must be at least 3");
        }
        File file = unusedIn(folder, prefix, suffix == null ? ".tmp" : suffix);
        file.createNewFile();
        return file;
    }

    /** The files are the run's own, and end with it. */
    public void deleteOnExit() {}

    public URI toURI() {
        return new URI(getAbsoluteFile());
    }

    /** With no folder, it is in that of temporary files. */
    static File unusedIn(File folder, String prefix, String suffix) {
        File parent = folder == null ? new File(Disk.temporaryFolder()) : folder;
        File file;
        do {
            file = new File(parent, prefix + ++temporaryNames + suffix);
        } while (file.exists());
        return file;
    }
}
