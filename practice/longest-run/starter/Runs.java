public class Runs {
    static int longestRun(String spins, char colour) {
        // Look at each letter in turn.
        return 0;
    }

    public static void main(String[] args) {
        System.out.println(longestRun("RRBRRRB", 'R'));
    }
}
