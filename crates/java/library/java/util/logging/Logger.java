package java.util.logging;

import java.util.HashMap;
import java.util.Map;

/** Prints each message from {@code INFO} up to standard error, without the JDK's line of time and place. */
public class Logger {
    public static final String GLOBAL_LOGGER_NAME = "global";
    private static final Map<String, Logger> BY_NAME = new HashMap<>();

    private final String name;
    private Level least = Level.INFO;

    private Logger(String name) {
        this.name = name;
    }

    public static Logger getLogger(String name) {
        return BY_NAME.computeIfAbsent(name, Logger::new);
    }

    public static final Logger getGlobal() {
        return getLogger(GLOBAL_LOGGER_NAME);
    }

    public String getName() {
        return name;
    }

    public void setLevel(Level level) {
        least = level == null ? Level.INFO : level;
    }

    public void log(Level level, String message) {
        log(level, message, (Throwable) null);
    }

    public void log(Level level, String message, Throwable thrown) {
        if (level.intValue() >= Math.max(least.intValue(), Level.INFO.intValue())) {
            System.err.println(level + ": " + message);
            if (thrown != null) {
                thrown.printStackTrace();
            }
        }
    }

    public void log(Level level, String pattern, Object value) {
        log(level, pattern, new Object[] {value});
    }

    public void log(Level level, String pattern, Object[] values) {
        for (int i = 0; pattern != null && values != null && i < values.length; i++) {
            pattern = pattern.replace("{" + i + "}", String.valueOf(values[i]));
        }
        log(level, pattern);
    }

    public void severe(String message) {
        log(Level.SEVERE, message);
    }

    public void warning(String message) {
        log(Level.WARNING, message);
    }

    public void info(String message) {
        log(Level.INFO, message);
    }

    public void config(String message) {
        log(Level.CONFIG, message);
    }

    public void fine(String message) {
        log(Level.FINE, message);
    }

    public void finer(String message) {
        log(Level.FINER, message);
    }

    public void finest(String message) {
        log(Level.FINEST, message);
    }
}
