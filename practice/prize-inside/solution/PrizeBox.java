public class PrizeBox extends Box {
    private String prize;

    public PrizeBox(int grams, String prize) {
        super(grams);
        this.prize = prize;
    }

    @Override
    public String label() {
        return super.label() + " and a " + prize;
    }
}
