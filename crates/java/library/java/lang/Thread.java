package java.lang;

import java.internal.Host;

/** Only the means to wait: a program has one thread and cannot start another. */
public class Thread implements Runnable {
    private static final Thread MAIN = new Thread();

    private boolean interrupted;

    private Thread() {}

    public static Thread currentThread() {
        return MAIN;
    }

    public static void sleep(long millis) throws InterruptedException {
        if (millis < 0) {
            throw new IllegalArgumentException("timeout value is negative");
        }
        if (interrupted()) {
            throw new InterruptedException("sleep interrupted");
        }
        Host.sleep(millis);
    }

    public static boolean interrupted() {
        boolean was = MAIN.interrupted;
        MAIN.interrupted = false;
        return was;
    }

    @Override
    public void run() {}

    public void interrupt() {
        interrupted = true;
    }

    public boolean isInterrupted() {
        return interrupted;
    }

    public final String getName() {
        return "main";
    }

    public ClassLoader getContextClassLoader() {
        return ClassLoader.getSystemClassLoader();
    }
}
