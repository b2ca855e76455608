public class Sieve {
    static int primesBelow(int limit) {
        boolean[] isCrossedOut = new boolean[limit];
        int count = 0;
        for (int number = 2; number < limit; number++) {
            if (isCrossedOut[number]) continue;
            count++;
            for (int multiple = 2 * number; multiple < limit; multiple += number) {
                isCrossedOut[multiple] = true;
            }
        }
        return count;
    }

    public static void main(String[] args) {
        long total = 0;
        for (int round = 0; round < 12; round++) total += primesBelow(1_000_000 + round);
        System.out.println(total);
    }
}
