public class Tray {
    static int total(int[][] tray) {
        // Add up every cup of every row.
        return 0;
    }

    public static void main(String[] args) {
        int[][] tray = {{1, 2, 3}, {4, 0, 5}};
        System.out.println(total(tray));
    }
}
