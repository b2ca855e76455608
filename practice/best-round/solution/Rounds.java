public class Rounds {
    static int best(int[] results) {
        int highest = results[0];
        for (int result : results) {
            highest = Math.max(highest, result);
        }
        return highest;
    }
}
