import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** The file NAME.java, or the folder NAME, with the files that lie beside it. */
record Program(Path parent, String name) {
    static List<String> namesIn(Path parent) throws IOException {
        List<String> names = new ArrayList<>();
        try (Stream<Path> entries = Files.list(parent)) {
            for (Path entry : entries.sorted().toList()) {
                String name = entry.getFileName().toString().replaceFirst("\\.java$", "");
                if (!names.contains(name) && !new Program(parent, name).sources().isEmpty()) names.add(name);
            }
        }
        return names;
    }

    Path beside(String extension) {
        return parent.resolve(name + "." + extension);
    }

    List<Path> sources() throws IOException {
        if (Files.isRegularFile(beside("java"))) return List.of(beside("java"));
        return filesInFolder().stream().filter(file -> file.toString().endsWith(".java")).toList();
    }

    List<String> arguments() throws IOException {
        return Files.exists(beside("args")) ? Files.readAllLines(beside("args")) : List.of();
    }

    /** A run works in a copy of the program's folder, so that it cannot spoil the next one. */
    void copyFilesTo(Path copy) throws IOException {
        for (Path file : filesInFolder()) {
            Path target = copy.resolve(parent.resolve(name).relativize(file));
            Files.createDirectories(target.getParent());
            Files.copy(file, target);
        }
    }

    private List<Path> filesInFolder() throws IOException {
        if (!Files.isDirectory(parent.resolve(name))) return List.of();
        try (Stream<Path> files = Files.walk(parent.resolve(name))) {
            return files.filter(Files::isRegularFile).sorted().toList();
        }
    }
}
