import java.util.Random;

public class Drawing {
    static final int ACE = 1;
    static final int KING = 13;
    static Random random = new Random();

    static int drawRank() {
        int choices = KING - ACE;
        int draw = random.nextInt(choices);
        return ACE + draw;
    }

    public static void main(String[] args) {
        for (int i = 0; i < 20; i++) {
            System.out.print(drawRank() + " ");
        }
        System.out.println();
    }
}
