public class Driver {
    public static void main(String[] args) {
        FrootLoops loops = new FrootLoops();
        loops.red(1, 10, 3);
        loops.red(5, 4, 1);
        loops.green(-4, 9, 4);
        loops.purple();
        for (int val = 1; val <= 10; val += 3) {
            loops.blue(val);
            loops.orange(val);
        }
    }
}
