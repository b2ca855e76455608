public abstract class PocketSet {
    public abstract boolean has(int pocket);

    public int size() {
        int count = 0;
        for (int pocket = 0; pocket <= 36; pocket++) {
            if (has(pocket)) {
                count++;
            }
        }
        return count;
    }
}
