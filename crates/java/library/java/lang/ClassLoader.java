package java.lang;

import java.internal.Disk;
import java.io.ByteArrayInputStream;
import java.io.File;
import java.io.InputStream;
import java.net.URL;

/** Finds resources where Maven, Gradle, IntelliJ, Eclipse and BlueJ put them on the class path. */
public abstract class ClassLoader {
    private static final String[] CLASS_PATH = {"src/test/resources", "src/main/resources", "resources", "res", "src", "."};
    private static final ClassLoader ONLY = new ClassLoader() {};

    private ClassLoader() {}

    public static ClassLoader getSystemClassLoader() {
        return ONLY;
    }

    public static URL getSystemResource(String name) {
        return ONLY.getResource(name);
    }

    public static InputStream getSystemResourceAsStream(String name) {
        return ONLY.getResourceAsStream(name);
    }

    public URL getResource(String name) {
        File file = find(name);
        return file == null ? null : new URL(file.getAbsoluteFile().toPath().normalize().toFile());
    }

    public InputStream getResourceAsStream(String name) {
        File file = find(name);
        if (file == null) {
            return null;
        }
        if (file.isDirectory()) {
            return new ByteArrayInputStream((String.join("\n", file.list()) + "\n").getBytes());
        }
        return new ByteArrayInputStream(Disk.read(file.getPath(), 0, (int) file.length()));
    }

    private static File find(String name) {
        for (int i = 0; i < CLASS_PATH.length && !name.startsWith("/"); i++) {
            File file = new File(CLASS_PATH[i], name);
            if (file.exists()) {
                return file;
            }
        }
        return null;
    }

    static String pathFrom(Class<?> type, String name) {
        String folder = type.getPackageName().replace('.', '/');
        return name.startsWith("/") ? name.substring(1) : folder.isEmpty() ? name : folder + "/" + name;
    }
}
