public class Rows {
    static void printRows(String start, int more) {
        if (more == 0) {
            System.out.println(start);
        } else {
            printRows(start + "R", more - 1);
            printRows(start + "B", more - 1);
        }
    }
}
