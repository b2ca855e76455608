import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** The work of scripts/compare-java. Its arguments are: compare|record SCRATCH FOLDER [NAME...]. */
public class Compare {
    public static void main(String[] arguments) throws Exception {
        boolean isRecording = arguments[0].equals("record");
        Path scratch = Path.of(arguments[1]).toAbsolutePath();
        Path folder = Path.of(arguments[2]).toAbsolutePath();
        List<String> names = List.of(arguments).subList(3, arguments.length);
        if (names.isEmpty()) names = Program.namesIn(folder);
        if (names.isEmpty()) fail("There are no Java programs in " + folder + ".");

        Jdk jdk = new Jdk();
        Map<String, Integer> totals = new TreeMap<>();
        for (String name : names) {
            Program program = new Program(folder, name);
            if (program.sources().isEmpty()) fail("There is no program " + name + " in " + folder + ".");
            Jdk.Build build = jdk.compile(program, Files.createTempDirectory(scratch, "classes"));
            Outcome theirs = build.run(scratch);
            String verdict = isRecording ? record(program, theirs) : compare(program, build, theirs, scratch);
            totals.merge(verdict, 1, Integer::sum);
        }
        totals.forEach((verdict, count) -> System.out.println(count + " " + verdict));
        boolean isAllWell = totals.getOrDefault(isRecording ? "recorded" : "same", 0) == names.size();
        System.exit(isAllWell ? 0 : 1);
    }

    private static String record(Program program, Outcome theirs) throws IOException {
        if (theirs.status() == Outcome.REJECTED || theirs.status() == Outcome.STOPPED) {
            return listed(program, "not recorded", theirs.firstError());
        }
        Files.write(program.beside("out"), theirs.output());
        Files.deleteIfExists(program.beside("status"));
        if (theirs.status() != 0) Files.writeString(program.beside("status"), theirs.status() + "\n");
        return "recorded";
    }

    private static String compare(Program program, Jdk.Build build, Outcome theirs, Path scratch) throws Exception {
        if (theirs.status() == Outcome.STOPPED) return listed(program, "stopped on the JDK", theirs.firstError());
        List<String> command = new ArrayList<>(List.of(System.getenv("LOOPS_AND_LUCK"), "run"));
        if (build.mainClasses().size() > 1) command.addAll(List.of("--main", build.mainClass()));
        program.sources().forEach(source -> command.add(source.toString()));
        command.add("--");
        Outcome ours = Outcome.of(command, program, scratch);

        if (ours.status() == Outcome.REFUSED) return listed(program, "refused", ours.firstError());
        if (ours.status() != theirs.status()) {
            return listed(program, "different",
                    "JDK:  exit status " + theirs.status() + "  " + theirs.firstError(),
                    "ours: exit status " + ours.status() + "  " + ours.firstError());
        }
        List<String> theirLines = theirs.lines();
        List<String> ourLines = ours.lines();
        if (ourLines.equals(theirLines)) return "same";
        int line = 0;
        while (lineAt(theirLines, line).equals(lineAt(ourLines, line))) line++;
        return listed(program, "different", "at line " + (line + 1) + " of the output",
                "JDK:  " + lineAt(theirLines, line), "ours: " + lineAt(ourLines, line));
    }

    private static String lineAt(List<String> lines, int index) {
        return index < lines.size() ? '"' + lines.get(index) + '"' : "nothing more";
    }

    private static String listed(Program program, String verdict, String... details) {
        System.out.println(program.name() + ": " + verdict);
        for (String detail : details) System.out.println("    " + detail);
        return verdict;
    }

    private static void fail(String message) {
        System.err.println("error: " + message);
        System.exit(2);
    }
}
