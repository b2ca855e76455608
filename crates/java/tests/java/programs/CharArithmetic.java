public class CharArithmetic {
    public static void main(String[] args) {
        char letter = 'a';
        System.out.println(letter + 1);
        System.out.println((char) (letter + 1));
        System.out.println(letter + 'b' + "c" + letter + 'b');
        System.out.println(+letter + " " + -letter + " " + ('7' - '0') + " " + letter / 2.0);
        letter++;
        letter += 1.9;
        System.out.println(letter);

        char wrapped = 0;
        wrapped--;
        System.out.println((int) wrapped + " " + (wrapped > 0) + " " + (short) wrapped);

        for (char each = 'x'; each <= 'z'; each++) System.out.print((char) ('a' + (each - 'a' + 3) % 26));
        System.out.println();
        int[] counts = new int[128];
        for (char each : "banana".toCharArray()) counts[each]++;
        System.out.println(counts['a'] + " " + counts['n']);

        System.out.println("" + '\101' + '\u0042' + '\'' + '"' + '\\' + (int) '\0' + (int) '\t' + (int) '\s' + "\1011");
        System.out.println(new StringBuilder('a').append('b').append('b' + 1).append((char) ('b' + 1)));
        System.out.println(new char[] {'o', 'k'});
    }
}
