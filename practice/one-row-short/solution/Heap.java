public class Heap {
    static int ringsIn(int top, int bottom) {
        int total = 0;
        for (int row = top; row <= bottom; row++) {
            total += row;
        }
        return total;
    }
}
