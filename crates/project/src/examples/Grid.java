// A grid is an array of rows. The inner loop fills one before the next begins.
public class Grid {
    public static void main(String[] args) {
        int[][] felt = new int[3][3];
        for (int row = 0; row < 3; row++) {
            for (int col = 0; col < 3; col++) {
                felt[row][col] = 3 * row + col + 1;
            }
        }
        System.out.println(felt[1][2]);
    }
}
