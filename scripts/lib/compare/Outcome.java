import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;

/** How one run of a program ended. */
record Outcome(int status, byte[] output, String errors) {
    static final int STOPPED = -1;
    static final int REJECTED = 97;
    static final int REFUSED = 98;

    private static final Duration LONGEST_RUN = Duration.ofSeconds(30);
    private static final long MOST_BYTES = 50_000_000;

    static Outcome failure(int status, String reason) {
        return new Outcome(status, new byte[0], reason);
    }

    /** Runs the command with the program's arguments, input and files. */
    static Outcome of(List<String> command, Program program, Path scratch) throws IOException, InterruptedException {
        Path folder = Files.createTempDirectory(scratch, "run");
        Path output = scratch.resolve("output");
        Path errors = scratch.resolve("errors");
        program.copyFilesTo(folder);
        List<String> words = new ArrayList<>(command);
        words.addAll(program.arguments());
        ProcessBuilder builder = new ProcessBuilder(words).directory(folder.toFile());
        builder.redirectOutput(output.toFile()).redirectError(errors.toFile());
        if (Files.exists(program.beside("in"))) builder.redirectInput(program.beside("in").toFile());

        Process process = builder.start();
        process.getOutputStream().close();
        Instant deadline = Instant.now().plus(LONGEST_RUN);
        while (!process.waitFor(Duration.ofMillis(100))) {
            boolean isFlooding = Files.size(output) + Files.size(errors) > MOST_BYTES;
            if (isFlooding || Instant.now().isAfter(deadline)) {
                process.destroyForcibly().waitFor();
                return failure(STOPPED, isFlooding ? "It printed without end." : "It did not end in time.");
            }
        }
        String errorText = new String(Files.readAllBytes(errors), StandardCharsets.UTF_8);
        return new Outcome(process.exitValue(), Files.readAllBytes(output), errorText);
    }

    List<String> lines() {
        return List.of(new String(output, StandardCharsets.UTF_8).split("\n", -1));
    }

    String firstError() {
        return errors.lines().filter(line -> !line.contains("  hint: ")).findFirst().orElse("");
    }
}
