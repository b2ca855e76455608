public class Box {
    private final int grams;

    public Box(int grams) {
        this.grams = grams;
    }

    public String label() {
        return grams + " g of rings";
    }
}
