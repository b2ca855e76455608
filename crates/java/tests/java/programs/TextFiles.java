import java.io.BufferedReader;
import java.io.BufferedWriter;
import java.io.File;
import java.io.FileReader;
import java.io.FileWriter;
import java.io.IOException;
import java.io.PrintStream;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.Paths;
import java.util.List;
import java.util.Scanner;

public class TextFiles {
    public static void main(String[] args) throws IOException {
        File file = new File("marks.txt");
        System.out.println(file.exists());
        PrintWriter writer = new PrintWriter(file);
        writer.printf("Zoë %.1f%n", 9.25);
        System.out.println("before close: " + file.length());
        writer.close();
        System.out.println("after close: " + file.length());

        try (BufferedWriter more = new BufferedWriter(new FileWriter("./marks.txt", true))) {
            more.write("Al 7\r\n");
            more.newLine();
        }
        try (Scanner marks = new Scanner(file)) {
            while (marks.hasNext()) {
                System.out.println(marks.next() + "=" + marks.nextDouble());
            }
        }
        try (BufferedReader reader = new BufferedReader(new FileReader(file))) {
            System.out.println((char) reader.read());
            for (String line = reader.readLine(); line != null; line = reader.readLine()) {
                System.out.println("[" + line + "]");
            }
        }

        FileWriter forgotten = new FileWriter("long.txt");
        for (int line = 1; line <= 3000; line++) {
            forgotten.write("line\n");
            if (line % 500 == 0) {
                System.out.print(new File("long.txt").length() + " ");
            }
        }
        new PrintStream(file).println("unbuffered");
        System.out.println(file.length());

        System.out.println(file.renameTo(new File("kept.txt")) + " " + file.delete() + " " + new File("kept.txt").delete());
        try {
            new Scanner(file);
        } catch (IOException thrown) {
            System.out.println(thrown);
        }
        Path path = Files.write(Path.of("list.txt"), List.of("total: 12", "b"));
        System.out.println(Files.readAllLines(path) + Files.readString(path) + new Scanner(path).findInLine("\\d+"));
        System.out.println(Files.size(path) + " " + Files.isRegularFile(path) + " " + Files.isDirectory(path) + " " + Files.notExists(path));
        try {
            new Scanner(Paths.get("data", "none.txt"));
        } catch (IOException thrown) {
            System.out.println(thrown);
        }
        try {
            new FileWriter("nowhere/marks.txt");
        } catch (IOException thrown) {
            System.out.println(thrown);
        }
    }
}
