public class Shifts {
    public static void main(String[] args) {
        int one = 1, minus = -17;
        long longOne = 1, longMinus = -17;
        for (int by : new int[] {0, 1, 31, 32, 33, 63, 64, -1}) {
            System.out.println(by + ": " + (one << by) + " " + (minus >> by) + " " + (minus >>> by));
            System.out.println("    " + (longOne << by) + " " + (longMinus >> by) + " " + (longMinus >>> by));
        }
        long far = 35;
        System.out.println((one << far) + " " + (1 << 35L) + " " + (1L << 35));

        byte small = -1;
        System.out.println((small >>> 4) + " " + ((small & 0xff) >>> 4));
        small >>>= 4;
        short half = -256;
        half >>>= 20;
        char letter = 'a';
        letter <<= 10;
        one <<= far;
        System.out.println(small + " " + half + " " + (int) letter + " " + one);
    }
}
