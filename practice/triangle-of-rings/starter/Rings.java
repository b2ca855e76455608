public class Rings {
    static void triangle(int rows) {
        // Draw one line for each row.
    }

    public static void main(String[] args) {
        triangle(4);
    }
}
