public class Bowl {
    private int rings;

    public Bowl(int start) {
        rings = start;
    }

    public void pour(int amount) {
        rings += amount;
    }

    public void eat(int amount) {
        rings -= Math.min(amount, rings);
    }

    public int getRings() {
        return rings;
    }
}
