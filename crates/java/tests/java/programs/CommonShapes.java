/** The runs of instructions that are fused: as they usually are, with other operands, and failing part of the way. */
public class CommonShapes {
    static int count;
    static int[] shared = {4, 1, 3};
    int size = 2, total;
    int[] items = {7, 8, 9};
    double scale = 1.5;
    CommonShapes next;

    static String limits(int x) {
        boolean[] tests = {
            x < Integer.MIN_VALUE, x <= Integer.MIN_VALUE, x > Integer.MIN_VALUE, x >= Integer.MIN_VALUE,
            x < Integer.MAX_VALUE, x <= Integer.MAX_VALUE, x > Integer.MAX_VALUE, x >= Integer.MAX_VALUE,
            x == Integer.MIN_VALUE, x != Integer.MIN_VALUE, x == Integer.MAX_VALUE, x != Integer.MAX_VALUE,
            x < 0, x <= 0, x > 0, x >= 0, x == -1, x != -1, !(x < Integer.MIN_VALUE), !(x > Integer.MAX_VALUE),
        };
        String text = "";
        for (boolean test : tests) text += test ? 1 : 0;
        return text + " " + Math.abs(x) + " " + Math.max(x, -1) + " " + Math.min(x, x++);
    }

    static int elements(int[] a, int[] b, int i, int j) {
        int found = 0;
        if (a[i] > b[j + 1]) found += 1;
        if (a[i] >= b[j + 1]) found += 2;
        if (a[i] == b[j]) found += 4;
        if (a[i] != b[j]) found += 8;
        if (a[i] > 2) found += 16;
        int after = i + 1;
        found += a[i] * after;
        a[i] = b[j + 1];
        int kept = a[j];
        b[i] = found;
        b[j + 1] = kept;
        return found + shared[i] + a[b[j + 1] % 3];
    }

    static double grid(double[][] m, boolean[][] marks, int i, int j) {
        m[i][j] += m[j][i] * m[i][i];
        double product = m[i][j] * m[j][j];
        double sum = m[0][0] + m[1][1];
        if (!marks[j][i]) marks[i][j] = true;
        return 2.0 * product + sum / 4.0 + 8.0 / sum + (marks[i][j] ? 1 : 0);
    }

    static int loops(int[] a, int divisor) {
        int sum = 0, other = 0;
        for (int i = 0; i < a.length; i++) sum += i;
        for (int i = 0; i < a.length; i++, other++) sum += other;
        for (int i = 0; i < a.length - 1 - divisor; i++) sum += 10;
        for (int i = 9; divisor < i; i--) sum += 100;
        for (int i = 1; i * i <= 30; i++) if (i % divisor == 0 || i % 3 == 1) count++;
        for (int i = 0; i < sum; i += other) other++;
        for (long n = 6; n != 1; n = n % 2 == 0 ? n / 2 : 3 * n + 1) count++;
        return sum + other;
    }

    int item(int i) {
        return items[i];
    }

    int fields(CommonShapes other, Object boxed) {
        total++;
        other.total = size + 1;
        if (other.size > 1 && total < other.size) total = other.items.length;
        next.total += (Integer) boxed;
        return (int) (other.scale * scale) + other.item(total) + next.next.size;
    }

    static void attempt(java.util.function.Supplier<Object> work) {
        try {
            System.out.println(work.get());
        } catch (NullPointerException | ClassCastException e) {
            System.out.println(e.getClass() + " at line " + e.getStackTrace()[0].getLineNumber());
        } catch (RuntimeException e) {
            System.out.println(e + " at line " + e.getStackTrace()[0].getLineNumber());
        }
    }

    public static void main(String[] args) {
        for (int x : new int[] {Integer.MIN_VALUE, Integer.MIN_VALUE + 1, -1, 0, 1, Integer.MAX_VALUE - 1, Integer.MAX_VALUE}) {
            System.out.println(limits(x));
        }
        for (int n = 0; n < 16; n++) {
            int i = n / 4, j = n % 4 - 1;
            int[] a = {3, 1, 2}, b = {3, 3, 0};
            attempt(() -> elements(a, b, i, j) + " " + java.util.Arrays.toString(a) + java.util.Arrays.toString(b));
            attempt(() -> grid(new double[][] {{1, 2, 3}, {4, 5}, null}, new boolean[2][2], i, j));
        }
        attempt(() -> loops(new int[6], 2) + " " + count);
        attempt(() -> loops(new int[6], 0));
        attempt(() -> loops(null, 1));
        CommonShapes first = new CommonShapes(), second = new CommonShapes();
        attempt(() -> first.fields(null, 1));
        attempt(() -> first.fields(second, 1));
        first.next = second;
        attempt(() -> first.fields(second, "one"));
        first.total = 0;
        second.size = 1;
        attempt(() -> first.fields(second, 1));
        second.next = first;
        attempt(() -> first.fields(second, 1000) + " " + first.total + " " + second.total);
        System.out.println(7.5 % count + " " + -7.5f % count);
    }
}
