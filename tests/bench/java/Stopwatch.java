/** Prints the milliseconds that a class's main takes on the JDK, leaving out the JVM's start. */
public class Stopwatch {
    public static void main(String[] args) throws Exception {
        var main = Class.forName(args[0]).getMethod("main", String[].class);
        long start = System.nanoTime();
        main.invoke(null, (Object) new String[0]);
        System.err.println((System.nanoTime() - start) / 1e6);
    }
}
