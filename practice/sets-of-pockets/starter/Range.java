public class Range {
    // Make this class extend PocketSet, and fill it in.

    public static void main(String[] args) {
        // To try it, remove the // from the next line.
        // System.out.println(new Range(13, 24).size());
    }
}
