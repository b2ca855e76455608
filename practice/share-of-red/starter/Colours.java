public class Colours {
    static int percent(int part, int whole) {
        return 100 * part / whole;
    }

    static int redShare(int red, int others) {
        int all = red + others;
        return percent(all, red);
    }

    public static void main(String[] args) {
        System.out.println(redShare(5, 15) + "% are red");
    }
}
