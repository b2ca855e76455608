public class Concatenation {
    static class Counter {
        int count;

        @Override
        public String toString() {
            return count++ == 2 ? null : "#" + count;
        }
    }

    public static void main(String[] args) {
        int one = 1, two = 2;
        System.out.println(one + two + "=" + one + two + "=" + (one + two) + one * two);
        String nothing = null;
        Object none = null;
        System.out.println(nothing + none + null + true + 1.0f + 2L + (byte) 3 + 'c');

        Counter counter = new Counter();
        System.out.println(counter + " " + counter + " " + counter);
        StringBuilder growing = new StringBuilder("a");
        System.out.println(growing + "|" + growing.append("b") + "|" + growing);

        String face = "é😀";
        System.out.println(face + " " + face.length() + " " + (int) face.charAt(1) + " " + face.codePointAt(1));
        System.out.println(face.charAt(1) + "" + face.charAt(2));
        System.out.println(face.substring(0, 2));
        System.out.println("\uD83D\uDE00".equals(face.substring(1)) + " " + "\uFFFF".compareTo(face.substring(1)));
        int größe = 3, \u0061b = 4;
        System.out.println(größe + ab + " /* not a comment */ // nor this" /* but " this is */);
    }
}
