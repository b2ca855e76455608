public class PrizeBox extends Box {
    public PrizeBox(int grams, String prize) {
        super(grams);
        // Remember the prize.
    }

    // Override label here.

    public static void main(String[] args) {
        Box box = new PrizeBox(300, "whistle");
        System.out.println(box.label());
    }
}
