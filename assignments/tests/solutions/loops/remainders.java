import java.util.Random;

public class FrootLoops {
    static Random generator = new Random();

    public void red(int from, int to, int step) {
        for (int i = from; i <= to; i++) if ((i - from) % step == 0) System.out.println("i = " + i);
    }

    public void green(int from, int to, int step) {
        while (true) {
            if (from > to) break;
            System.out.println("i = " + from);
            from += step;
        }
    }

    public void purple() {
        String alph = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";
        for (int i = 0; i < alph.length(); i++) System.out.println(alph.substring(0, i + 1));
    }

    public void blue(int val) {
        int count = 0;
        for (int i = 0; i < 10; i++) if (Math.abs(generator.nextInt()) % 10 + 1 == val) count++;
        System.out.println(count);
    }

    public void orange(int val) {
        int count = 0, i = 0;
        while (count < 5) {
            if ((int) (Math.random() * 1000) % 10 + 1 == val) count++;
            i++;
        }
        System.out.println(i);
    }
}
