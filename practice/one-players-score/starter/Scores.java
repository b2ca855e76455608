public class Scores {
    static int scoreOf(int[][] sheet, int player) {
        int rounds = sheet[0].length;
        int score = 0;
        for (int r = 0; r < rounds; r++) {
            score += sheet[r][player];
        }
        return score;
    }

    public static void main(String[] args) {
        int[][] sheet = {{3, 1}, {2, 5}, {4, 6}};
        System.out.println(scoreOf(sheet, 0));
    }
}
