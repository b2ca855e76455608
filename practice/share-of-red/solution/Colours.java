public class Colours {
    static int percent(int part, int whole) {
        return 100 * part / whole;
    }

    static int redShare(int red, int others) {
        int all = red + others;
        return percent(red, all);
    }
}
