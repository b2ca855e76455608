public class PrimitiveCasts {
    public static void main(String[] args) {
        double[] reals = {3.99, -3.99, 300.7, 1e10, -1e10, 1e19, Double.NaN, Double.NEGATIVE_INFINITY};
        for (double real : reals) {
            System.out.println((long) real + " " + (int) real + " " + (short) real + " " + (byte) real
                    + " " + (int) (char) real + " " + (float) real + " " + (int) (float) real);
        }
        for (long whole : new long[] {127, 128, 255, 32768, 65601, -1, 1L << 31, (1L << 40) + 5}) {
            System.out.println((int) whole + " " + (short) whole + " " + (byte) whole + " " + (int) (char) whole);
        }
        System.out.println((int) 1e10 + " " + (byte) 200 + " " + (char) 65.9 + " " + (int) (char) (byte) -1);
        System.out.println((int) 2.7 * 2 + " " + (int) (2.7 * 2) + " " + (int) -0.9 + " " + (double) 'a');

        final int fits = 100;
        byte narrowed = fits + 27;
        char fromConstant = fits;
        short fromChar = 'a';
        Byte boxed = 5;
        Character boxedLetter = 66;
        System.out.println(narrowed + " " + fromConstant + " " + fromChar + " " + boxed + " " + boxedLetter);

        int three = 3;
        System.out.println((three) - 1 + " " + (int) -three + " " + (long) +three);
        Object object = three;
        System.out.println((int) object + (double) (Integer) object);
    }
}
