public class TextBlocks {
    public static void main(String[] args) {
        System.out.print("""
            Menu
              1. "Play"
              2. ""Quit""

            """);
        System.out.println("""
                kept indent
            """ + "|");
        System.out.println("""
            no last newline""" + "|");
        System.out.print("""
            one \
            line
            fenced\s
            a\ttab, a \\ and \"""
            escaped\n  newline
            """);
        System.out.println("""
            """.isEmpty());
        System.out.println("""
            same""" == "same");
        System.out.print("""
            %s has %d chips
            """.formatted("Ada", 100));
    }
}
