package java.internal;

/** The text files of the run, which are all in memory. */
public final class Disk {
    private Disk() {}

    /** The absolute path of the folder that the program runs in. */
    public static native String workingFolder();

    /** It is always there, and what is in it ends with the run. */
    public static native String temporaryFolder();

    /** The size in bytes, or -1 if there is no such file. */
    public static native int length(String path);

    public static native boolean isFolder(String path);

    /** The names in a folder, with a slash between each two. */
    public static native String namesIn(String path);

    public static native void makeFolder(String path);

    /** The folder must be empty. */
    public static native boolean deleteFolder(String path);

    public static native byte[] read(String path, int position, int count);

    /** Makes the file if it is not there. */
    public static native void append(String path, String text);

    public static native boolean delete(String path);
}
