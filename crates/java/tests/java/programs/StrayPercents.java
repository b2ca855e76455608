public class StrayPercents {
    static void attempt(String format, Object... arguments) {
        try {
            System.out.printf(format, arguments);
            System.out.println();
        } catch (IllegalArgumentException e) {
            System.out.println("|" + e);
        }
    }

    public static void main(String[] args) {
        String[] words = {"tax", "tip", "today", "this", "the", "Total", "t", "t.", "t%", "off", "each", "of", "done",
            "bonus", "chance", "sure", "Sure", "more", "gain", "house", "now", "xp", "fee", "left", "Left", "(net)"};
        for (String word : words) {
            attempt("Pay %d% " + word, 5);
            attempt("Pay %d%" + word, 5);
            attempt("Pay %d%" + word, 5, "six");
        }
        for (String format : new String[] {"%", "5%", "% ", "%-", "%.", "%.2", "%1$", "%<d", "%-tY", "%.2tY", "%#tY",
                "%8tY|", "%-8TB|", "%2$tY", "%tq", "%Tq", "%0tq", "%.1tq", "%-#tY", "%%%", "%5%", "%-5%|", "%!", "%\n"}) {
            attempt(format, 5);
            attempt(format, (Object) null);
        }
    }
}
