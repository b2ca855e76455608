import java.util.Random;

public class Drawing {
    static final int ACE = 1;
    static final int KING = 13;
    static Random random = new Random();

    static int drawRank() {
        int choices = KING - ACE + 1;
        int draw = random.nextInt(choices);
        return ACE + draw;
    }
}
