public class Runs {
    static int longestRun(String spins, char colour) {
        int longest = 0;
        int run = 0;
        for (int i = 0; i < spins.length(); i++) {
            if (spins.charAt(i) == colour) {
                run++;
                longest = Math.max(longest, run);
            } else {
                run = 0;
            }
        }
        return longest;
    }
}
