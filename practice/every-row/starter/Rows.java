public class Rows {
    static void printRows(String start, int more) {
        // Print start, or make it longer in both ways.
    }

    public static void main(String[] args) {
        printRows("", 2);
    }
}
