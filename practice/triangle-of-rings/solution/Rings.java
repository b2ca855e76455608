public class Rings {
    static void triangle(int rows) {
        for (int row = 1; row <= rows; row++) {
            for (int ring = 1; ring <= row; ring++) {
                System.out.print("o");
            }
            System.out.println();
        }
    }
}
