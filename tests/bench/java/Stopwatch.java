import java.lang.management.ManagementFactory;

/** Prints the milliseconds of CPU that a class's main takes on the JDK, without the JVM's start. */
public class Stopwatch {
    public static void main(String[] args) throws Exception {
        var main = Class.forName(args[0]).getMethod("main", String[].class);
        var clock = ManagementFactory.getThreadMXBean();
        long start = clock.getCurrentThreadCpuTime();
        main.invoke(null, (Object) new String[0]);
        System.err.println((clock.getCurrentThreadCpuTime() - start) / 1e6);
    }
}
