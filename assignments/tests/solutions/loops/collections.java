import java.util.*;

public class FrootLoops {
    public void red(int lo, int hi, int step) {
        List<Integer> values = new ArrayList<>();
        for (int i = lo; i <= hi; i += step) values.add(i);
        System.out.println(values);
    }

    public void green(int lo, int hi, int step) {
        Deque<Integer> values = new ArrayDeque<>();
        while (lo <= hi) { values.addLast(lo); lo += step; }
        System.out.println(values);
    }

    public void purple() {
        List<Character> row = new ArrayList<>();
        for (char c = 'a'; c <= 'z'; c++) { row.add(c); System.out.println(row); }
    }

    public void blue(int val) {
        int[] tally = new int[11];
        for (int i = 0; i < 10; i++) tally[1 + new Random().nextInt(10)]++;
        System.out.println(tally[val] + " of the 10 numbers were " + val);
    }

    public void orange(int val) {
        List<Integer> draws = new ArrayList<>();
        while (Collections.frequency(draws, val) < 5) draws.add(1 + new Random().nextInt(10));
        System.out.println(draws + " makes " + draws.size());
    }
}
