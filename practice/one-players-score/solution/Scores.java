public class Scores {
    static int scoreOf(int[][] sheet, int player) {
        int rounds = sheet.length;
        int score = 0;
        for (int r = 0; r < rounds; r++) {
            score += sheet[r][player];
        }
        return score;
    }
}
