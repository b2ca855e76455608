import com.sun.source.util.JavacTask;
import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.ElementFilter;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.ToolProvider;

/** Compiles every program in this one JVM, which is far quicker than starting javac for each. */
class Jdk {
    private final JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
    private final StandardJavaFileManager files =
            compiler.getStandardFileManager(null, Locale.US, StandardCharsets.UTF_8);

    Build compile(Program program, Path classes) throws IOException {
        // With -g, the message of a NullPointerException names local variables.
        List<String> options = List.of("-g", "-proc:none", "-d", classes.toString(), "-cp", classes.toString());
        DiagnosticCollector<JavaFileObject> messages = new DiagnosticCollector<>();
        var sources = files.getJavaFileObjectsFromPaths(program.sources());
        JavacTask task = (JavacTask) compiler.getTask(null, files, messages, options, null, sources);

        List<String> mainClasses = new ArrayList<>();
        for (TypeElement type : ElementFilter.typesIn(task.analyze())) {
            boolean hasMain = ElementFilter.methodsIn(type.getEnclosedElements()).stream()
                    .anyMatch(method -> method.getSimpleName().contentEquals("main"));
            if (hasMain) mainClasses.add(type.getQualifiedName().toString());
        }
        task.generate();
        String error = messages.getDiagnostics().stream()
                .filter(message -> message.getKind() == Diagnostic.Kind.ERROR)
                .map(Object::toString)
                .findFirst()
                .orElse(null);
        return new Build(program, classes, mainClasses, error);
    }

    /** A compiled program, or the first error in it. */
    record Build(Program program, Path classes, List<String> mainClasses, String error) {
        private static final List<String> OPTIONS = List.of("-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC",
                "-Dstdin.encoding=UTF-8", "-Dstdout.encoding=UTF-8", "-Duser.language=en", "-Duser.country=US");

        /** The class named after the program, or else the first that has a main method. */
        String mainClass() {
            return mainClasses.stream()
                    .filter(name -> ("." + name).endsWith("." + program.name()))
                    .findFirst()
                    .orElse(mainClasses.getFirst());
        }

        Outcome run(Path scratch) throws IOException, InterruptedException {
            if (error != null) return Outcome.failure(Outcome.REJECTED, error);
            if (mainClasses.isEmpty()) return Outcome.failure(1, "No class has a main method.");
            if (System.getenv("JAVA_IN_ONE_JVM") != null) return InThisJvm.run(classes, mainClass());
            List<String> command = new ArrayList<>(OPTIONS);
            command.addFirst(Path.of(System.getProperty("java.home"), "bin", "java").toString());
            if (Files.exists(program.beside("in"))) {
                String classPath = classes + File.pathSeparator + System.getProperty("java.class.path");
                command.addAll(List.of("-cp", classPath, "terminal.Terminal", mainClass()));
            } else {
                command.addAll(List.of("-cp", classes.toString(), mainClass()));
            }
            return Outcome.of(command, program, scratch);
        }
    }
}
