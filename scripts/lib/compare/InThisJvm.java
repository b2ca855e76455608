import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.lang.reflect.InvocationTargetException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;

/**
 * Runs a program without the cost of starting a JVM. That suits only programs like the generated
 * ones, which end, read nothing and never call System.exit.
 */
class InThisJvm {
    static Outcome run(Path classes, String mainClass) throws IOException {
        ByteArrayOutputStream output = new ByteArrayOutputStream();
        PrintStream console = System.out;
        System.setOut(new PrintStream(output, true, StandardCharsets.UTF_8));
        URL[] classPath = {classes.toUri().toURL()};
        try (URLClassLoader loader = new URLClassLoader(classPath, ClassLoader.getPlatformClassLoader())) {
            loader.loadClass(mainClass).getMethod("main", String[].class).invoke(null, (Object) new String[0]);
            return new Outcome(0, output.toByteArray(), "");
        } catch (InvocationTargetException thrown) {
            return new Outcome(1, output.toByteArray(), thrown.getCause().toString());
        } catch (ReflectiveOperationException unsuitable) {
            return Outcome.failure(Outcome.STOPPED, "It cannot run in this JVM: " + unsuitable);
        } finally {
            System.setOut(console);
        }
    }
}
