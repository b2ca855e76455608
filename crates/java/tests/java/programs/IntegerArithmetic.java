public class IntegerArithmetic {
    public static void main(String[] args) {
        int most = Integer.MAX_VALUE, least = Integer.MIN_VALUE, minusOne = -1, zero = 0;
        System.out.println((most + 1) + " " + (least - 1) + " " + most * most + " " + -least);
        System.out.println(least / minusOne + " " + least % minusOne + " " + Math.abs(least));
        long longLeast = Long.MIN_VALUE;
        System.out.println(longLeast / minusOne + " " + longLeast % minusOne + " " + (longLeast - 1));

        for (int top : new int[] {7, -7}) {
            for (int bottom : new int[] {2, -2}) {
                System.out.println(top / bottom + " " + top % bottom + " " + Math.floorMod(top, bottom));
            }
        }

        int day = 24 * 60 * 60;
        long narrow = day * 1000 * 1000;
        long wide = day * 1000L * 1000;
        System.out.println(narrow + " " + wide);

        int factorial = 1;
        for (int n = 1; n <= 34; n++) {
            factorial *= n;
            if (n == 12 || n == 13 || n == 17 || n == 34) System.out.println(n + "! = " + factorial);
        }

        System.out.println(0x7fff_ffff + " " + 0xffffffff + " " + 017 + " " + 0b1010 + " " + 0xFFFFFFFFL);
        System.out.println(-2147483648 + " " + -9223372036854775808L + " " + 1_000_000);
        System.out.println((5 & 3) + " " + (5 | 3) + " " + (5 ^ 3) + " " + ~5 + " " + - -5 + " " + +-5);
        System.out.println(1 + 2 * 3 - 4 / 3 % 2 << 1 & 0xff | 64 ^ 1);

        try {
            System.out.println(most / zero);
        } catch (ArithmeticException e) {
            System.out.println(e);
        }
        try {
            System.out.println(wide % zero);
        } catch (ArithmeticException e) {
            System.out.println(e.getMessage());
        }
        try {
            System.out.println(1 / 0);
        } catch (ArithmeticException e) {
            System.out.println("a constant division by zero still compiles");
        }
    }
}
