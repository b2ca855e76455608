public class Range extends PocketSet {
    private int lowest;
    private int highest;

    public Range(int lowest, int highest) {
        this.lowest = lowest;
        this.highest = highest;
    }

    @Override
    public boolean has(int pocket) {
        return pocket >= lowest && pocket <= highest;
    }
}
