import java.io.*;
import java.nio.file.*;
import java.util.*;

public class Formatters {
    public static void main(String[] args) throws IOException {
        Formatter gathered = new Formatter();
        System.out.println(gathered.format("%5.2f|", 2.345).format("%-4s|", "ab"));

        new Formatter(System.out).format("%03d chips%n", 7).flush();

        Formatter file = new Formatter("chips.txt");
        file.format("%s %,d%n", "Ada", 12000);
        System.out.println(new File("chips.txt").length());
        file.close();
        System.out.print(Files.readString(Path.of("chips.txt")));
        try {
            file.format("late");
        } catch (FormatterClosedException closed) {
            System.out.println(closed);
        }
    }
}
