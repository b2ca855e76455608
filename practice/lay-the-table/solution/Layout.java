public class Layout {
    static int[][] layOut(int rows, int columns) {
        int[][] grid = new int[rows][columns];
        int next = 1;
        for (int r = 0; r < rows; r++) {
            for (int c = 0; c < columns; c++) {
                grid[r][c] = next;
                next++;
            }
        }
        return grid;
    }
}
