public class Rounds {
    static int best(int[] results) {
        int highest = 0;
        for (int result : results) {
            highest = Math.max(highest, result);
        }
        return highest;
    }

    public static void main(String[] args) {
        int[] results = {-5, -2, -20};
        System.out.println(best(results));
    }
}
