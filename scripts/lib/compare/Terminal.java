package terminal;

import java.io.IOException;
import java.io.InputStream;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.Arrays;

/**
 * Starts a program whose input arrives a line at a time, as it does when typed. From a file, the
 * first Scanner would swallow the lines that were meant for a second.
 */
public class Terminal extends InputStream {
    private final InputStream source = System.in;

    public static void main(String[] arguments) throws Throwable {
        System.setIn(new Terminal());
        Class<?> type = Class.forName(arguments[0]);
        Method main = mainOf(type);
        main.setAccessible(true);
        Object[] parameters = {Arrays.copyOfRange(arguments, 1, arguments.length)};
        try {
            Object receiver = Modifier.isStatic(main.getModifiers()) ? null : instanceOf(type);
            main.invoke(receiver, Arrays.copyOf(parameters, main.getParameterCount()));
        } catch (InvocationTargetException thrown) {
            throw thrown.getCause();
        }
    }

    private static Method mainOf(Class<?> type) throws NoSuchMethodException {
        try {
            return type.getDeclaredMethod("main", String[].class);
        } catch (NoSuchMethodException absent) {
            return type.getDeclaredMethod("main");
        }
    }

    private static Object instanceOf(Class<?> type) throws ReflectiveOperationException {
        Constructor<?> constructor = type.getDeclaredConstructor();
        constructor.setAccessible(true);
        return constructor.newInstance();
    }

    @Override
    public int read() throws IOException {
        return source.read();
    }

    @Override
    public int read(byte[] buffer, int start, int room) throws IOException {
        int count = 0;
        while (count < room) {
            int next = source.read();
            if (next < 0) return count == 0 ? -1 : count;
            buffer[start + count++] = (byte) next;
            if (next == '\n') break;
        }
        return count;
    }

    @Override
    public void close() throws IOException {
        source.close();
    }
}
