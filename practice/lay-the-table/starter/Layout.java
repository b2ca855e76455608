import java.util.Arrays;

public class Layout {
    static int[][] layOut(int rows, int columns) {
        // Make the grid, and number it.
        return new int[0][0];
    }

    public static void main(String[] args) {
        for (int[] row : layOut(12, 3)) {
            System.out.println(Arrays.toString(row));
        }
    }
}
