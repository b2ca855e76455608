public class Tray {
    static int total(int[][] tray) {
        int rings = 0;
        for (int r = 0; r < tray.length; r++) {
            for (int c = 0; c < tray[r].length; c++) {
                rings += tray[r][c];
            }
        }
        return rings;
    }
}
