import java.util.Arrays;

public class ArrayShapes {
    static int[] countTo(int last)[] {
        int[][] rows = new int[last][];
        for (int row = 0; row < last; row++) rows[row] = new int[row + 1];
        return rows;
    }

    static void spoil(int[] numbers) {
        numbers[0] = -1;
        numbers = new int[] {9};
        numbers[0] = -2;
    }

    static void attempt(Runnable action) {
        try {
            action.run();
        } catch (RuntimeException e) {
            System.out.println(e);
        }
    }

    public static void main(String args[]) {
        System.out.println((new int[1])[0] + " " + (new double[1])[0] + " " + (new boolean[1])[0] + " "
                + (int) (new char[1])[0] + " " + (new String[1])[0] + " " + new long[0].length);
        int plain = 1, row[] = {1, 2, 3,}, grid[][] = {{plain}, {}, null, row};
        int[] alias = row, copy = row.clone();
        spoil(alias);
        System.out.println(Arrays.deepToString(grid) + " " + Arrays.toString(copy) + " " + row.equals(copy));
        int[][] shallow = grid.clone();
        shallow[0][0] = 7;
        shallow[1] = null;
        System.out.println(Arrays.deepToString(grid));
        System.out.println(Arrays.deepToString(countTo(3)) + Arrays.deepToString(new byte[2][1][]));

        for (int each : copy) each *= 2;
        for (int each : copy) {
            copy = new int[] {each};
            System.out.print(each);
        }
        double[] widened = {1, 'a', 2L, 1.5f};
        System.out.println(Arrays.toString(widened));

        Object[] objects = new String[1];
        Object object = grid;
        System.out.println((object instanceof Object[]) + " " + (object instanceof int[]) + " "
                + (objects instanceof Comparable[]) + " " + ((int[][]) object).length);
        System.out.println(row.toString().startsWith("[I@") + " " + objects.toString().startsWith("[Ljava.lang.String;@"));
        attempt(() -> objects[0] = 1);
        attempt(() -> row[3]++);
        attempt(() -> row[-1] = 0);
        attempt(() -> System.out.println(new int[0][-2].length));
        attempt(() -> System.out.println((String[]) new Object[0]));
    }
}
