public class FloatingPoint {
    public static void main(String[] args) {
        double tenth = 0.1, zero = 0, nan = zero / zero;
        System.out.println(tenth + 0.2);
        System.out.println(tenth * 3 == 0.3);
        System.out.println(1 / zero + " " + -1 / zero + " " + nan + " " + -zero + " " + (zero == -zero));
        System.out.println((nan == nan) + " " + (nan != nan) + " " + (nan < 1) + " " + (nan >= 1) + " " + !(nan < 1));
        if (!(nan > 1) && !(nan <= 1)) System.out.println("NaN is neither");
        while (nan < 1 || nan >= 1) throw new IllegalStateException();
        System.out.println(5.5 % 2 + " " + -5.5 % 2 + " " + 5 % zero + " " + 5 % (1 / zero));

        double[] edges = {1e7, 9999999, 0.001, 0.0009, 100, 1e21, 1.0 / 3, 2e-323, 1e23, 123456789.125};
        for (double edge : edges) System.out.print(edge + " ");
        System.out.println(Double.MAX_VALUE + " " + Double.MIN_VALUE);

        float single = 0.1f;
        double widened = single;
        System.out.println(single + " " + widened + " " + (single == tenth) + " " + (single + 0.2f));
        float big = 16_777_216f;
        System.out.println(big + 1 + " " + (big + 1.0) + " " + ++big + " " + Float.MAX_VALUE * 2);
        long exact = 9_007_199_254_740_993L;
        float fromLong = exact;
        System.out.println((double) exact + " " + fromLong + " " + (exact == (double) exact) + " " + exact * 1f);

        int sum = 7, count = 2;
        double wrong = sum / count, late = (double) (sum / count), right = (double) sum / count;
        System.out.println(wrong + " " + late + " " + right + " " + 1 / 2 * 4.0 + " " + 4.0 * 1 / 2);
        System.out.println(1e3 + " " + .5 + " " + 5. + " " + 1f + " " + 2d + " " + 0x1.8p1 + " " + 1_0.2_5e-1);
        System.out.println(Math.round(2.5) + " " + Math.round(-2.5) + " " + Math.round(2.5f) + " " + Math.rint(2.5));
        System.out.printf("%.2f %.2f %.0f %.1f%n", 0.125, 2.675, 0.5, 0.25f);
    }
}
