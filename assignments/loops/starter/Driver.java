public class Driver {
    public static void main(String[] args) {
        FrootLoops loops = new FrootLoops();
        loops.red(2, 9, 3);
        loops.green(2, 9, 3);
        loops.purple();
        loops.blue(4);
        loops.orange(4);
    }
}
