import static java.nio.file.StandardOpenOption.*;

import java.io.*;
import java.nio.file.*;
import java.util.*;

public class Folders {
    interface Step { Object run() throws IOException; }

    static void show(Step... steps) {
        for (Step step : steps) {
            try {
                System.out.println(step.run());
            } catch (IOException | IllegalArgumentException failure) {
                System.out.println(failure);
            }
        }
    }

    static List<?> sorted(Object[] items) { return items == null ? null : Arrays.stream(items).sorted().toList(); }

    public static void main(String[] args) {
        File top = new File("saves");
        Path log = Path.of("saves", "a", "log.txt");
        Path copy = log.resolveSibling("copy.txt");
        Path lost = Path.of("saves/none/x.txt");
        show(() -> new File("saves/a").mkdir() + " " + sorted(top.list()) + new File("saves/a/b").mkdirs() + top.mkdir() + top.delete(),
            () -> Files.writeString(log, "one\n", APPEND), () -> Files.writeString(log, "one\n", CREATE, APPEND),
            () -> Files.write(log, List.of("two"), APPEND), () -> Files.write(log, "3".getBytes(), APPEND), () -> Files.lines(log).toList(),
            () -> Files.writeString(log, "x", CREATE_NEW), () -> Files.writeString(log, "x", APPEND, TRUNCATE_EXISTING),
            () -> Files.createFile(log), () -> Files.createFile(lost), () -> Files.createDirectory(lost), () -> Files.createDirectories(log),
            () -> Files.copy(log, copy), () -> Files.copy(log, copy), () -> Files.copy(lost, copy), () -> Files.copy(log, lost), () -> Files.move(log, lost),
            () -> Files.move(log, copy, StandardCopyOption.REPLACE_EXISTING) + " " + Files.exists(log) + Files.size(copy),
            () -> Files.createDirectories(Path.of("saves/c")) + " " + Files.createDirectories(Path.of("saves/d/e")).isAbsolute(),
            () -> sorted(top.listFiles()) + " " + sorted(top.list((folder, name) -> name.equals("c"))) + sorted(new File("saves/a").listFiles(File::isFile)),
            () -> Files.walk(top.toPath()).sorted().toList() + " " + Files.walk(top.toPath(), 1).count() + Files.list(log.getParent()).sorted().toList(),
            () -> Files.list(copy), () -> Files.list(lost), () -> Files.walk(lost), () -> Files.deleteIfExists(top.toPath()),
            () -> Files.deleteIfExists(Path.of("saves/a/b")) + " " + Files.deleteIfExists(copy) + Files.isDirectory(log.getParent()),
            () -> { Files.delete(copy); return "deleted"; },
            () -> Files.walk(top.toPath()).sorted(Comparator.reverseOrder()).map(Path::toFile).allMatch(File::delete) + " " + top.exists(),
            () -> new File("x/../y").getCanonicalFile().equals(new File("y").getAbsoluteFile()));
        String[] paths = {"", "/", "a", "a/b/c", "/a/b", "a/bc", "b/c"};
        for (String written : paths) {
            Path path = Path.of(written);
            System.out.println(path.getNameCount() + " " + path.getRoot() + " " + path.resolve("../.././x").normalize());
            show(() -> path.getName(0) + " " + path.subpath(1, 2));
            for (String other : paths) {
                boolean isAlike = path.isAbsolute() == other.startsWith("/");
                System.out.print(path.startsWith(other) + "," + path.endsWith(other) + "," + path.resolve(Path.of(other)) + "," + (isAlike ? path.relativize(Path.of(other)) : "") + " ");
            }
        }
        show(() -> Path.of("a").relativize(Path.of("/a")));
    }
}
