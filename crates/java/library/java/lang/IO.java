package java.lang;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.UncheckedIOException;

/** The console, for programs without a class. */
public final class IO {
    private static BufferedReader keyboard;

    private IO() {}

    public static void print(Object value) {
        System.out.print(value);
    }

    public static void println(Object value) {
        System.out.println(value);
    }

    public static void println() {
        System.out.println();
    }

    public static String readln() {
        if (keyboard == null) {
            keyboard = new BufferedReader(new InputStreamReader(System.in));
        }
        try {
            return keyboard.readLine();
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    public static String readln(String prompt) {
        print(prompt);
        return readln();
    }
}
