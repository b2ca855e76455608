import java.util.Arrays;

public class EvaluationOrder {
    static int shared = 1;
    int value;
    EvaluationOrder next;

    static int say(int value) {
        System.out.print(value + " ");
        return value;
    }

    static boolean say(boolean value) {
        System.out.print(value + " ");
        return value;
    }

    static int bump() {
        return shared += 10;
    }

    static String three(int first, int second, int third) {
        return first + "," + second + "," + third;
    }

    public static void main(String[] args) {
        System.out.println(say(1) + say(2) * say(3));
        System.out.println(say(false) && say(true) || say(true) || say(false));
        System.out.println(say(false) & say(true) | say(true));

        int i = 1;
        i = i++;
        System.out.println(i);
        i = i++ + ++i;
        System.out.println(i);
        i += i += 2;
        System.out.println(i);
        System.out.println(i + (i = 3) + i);
        System.out.println(i < (i = 9));
        System.out.println(three(i, i++, i--) + " " + i + (i = 0) + i);
        i = i - (i > -1 ? ++i : i);
        System.out.println(i);
        int first = 5, second = 9;
        first = second + (second = first) * 0;
        System.out.println(first + " " + second);
        boolean flag = true;
        flag = !flag || flag && first > 100;
        System.out.println(flag);

        shared += bump();
        System.out.println(shared + " " + (shared + bump()) + " " + (bump() + shared));

        int[] cells = new int[4];
        i = 0;
        cells[i] = i = 2;
        cells[i++] = i++;
        i = 1;
        cells[i++] += 7;
        System.out.println(Arrays.toString(cells) + " " + i);
        int[] old = cells;
        cells[3] = (cells = new int[] {8, 8, 8, 8})[0];
        System.out.println(Arrays.toString(old));
        cells = new int[] {cells[0] + 1, cells.length};
        System.out.println(Arrays.toString(cells));

        EvaluationOrder node = new EvaluationOrder(), head = node;
        node.next = node = new EvaluationOrder();
        System.out.println((head.next == node) + " " + (node.next == null));

        try {
            cells[say(9)] = say(10);
        } catch (ArrayIndexOutOfBoundsException e) {
            System.out.println("a store is checked last");
        }
        try {
            cells[say(9)] += say(10);
        } catch (ArrayIndexOutOfBoundsException e) {
            System.out.println("an update is checked first");
        }
        try {
            node.next.equals(say(11));
        } catch (NullPointerException e) {
            System.out.println("arguments come before the check for null");
        }
        try {
            node.next.value = say(12);
        } catch (NullPointerException e) {
            System.out.println("and so does a stored value");
        }
        System.out.println(node.next.shared);
        int kept = 1;
        try {
            kept = kept + 5 + cells[7];
        } catch (ArrayIndexOutOfBoundsException e) {
            System.out.println(kept);
        }
    }
}
