public class LoopsAndLabels {
    static int firstSquareOver(int limit) {
        for (int root = 0; ; root++) {
            if (root * root > limit) return root;
        }
    }

    public static void main(String[] args) {
        rows:
        for (int row = 0; row < 5; row++) {
            for (int column = 0; column < 5; column++) {
                if (column > row) continue rows;
                if (row == 3) break rows;
                System.out.print(row + "" + column + " ");
            }
        }
        System.out.println();

        block: {
            if (args.length == 0) break block;
            System.out.println("skipped");
        }

        int tries = 0;
        do {
            if (++tries < 3) continue;
            System.out.println("try " + tries);
        } while (tries < 4);
        do System.out.println("once"); while (false);

        int low, high;
        for (low = 0, high = 9; low < high; low += 2, high--);
        System.out.println(low + " " + high + " " + firstSquareOver(50));
        while (low-- > 0);
        System.out.println(low);

        if (low > 0)
            if (high > 0) System.out.println("both");
        else System.out.println("the else belongs to the inner if");

        for (int round = 0; round < 2; round++) {
            int fresh = 0, unset;
            unset = fresh += round + 1;
            System.out.println(unset);
        }
        int steps = 0;
        for (double x = 0; x < 1; x += 0.1) steps++;
        for (byte b = 120; b > 0; b++) steps++;
        for (var word : new String[] {"a", "bc"}) steps += word.length();
        assert steps < 0 : "assertions are off";
        System.out.println(steps);
    }
}
