public class Heap {
    static int ringsIn(int top, int bottom) {
        int total = 0;
        for (int row = top; row < bottom; row++) {
            total += row;
        }
        return total;
    }

    public static void main(String[] args) {
        System.out.println(ringsIn(2, 4));
    }
}
