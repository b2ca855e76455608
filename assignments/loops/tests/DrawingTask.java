import java.util.List;

/** What blue or orange should do. In a pattern of draws, x is the value sought and a dot is any other. */
enum DrawingTask {
    BLUE(
        List.of(
            "xx.x.xx.xx",
            "..x..x..x.",
            "xx..xx.x.x",
            ".x......x.",
            "x.........",
            ".........x",
            "..........",
            "xxxxx.....",
            "xxxx.xxxx.",
            ".xxxxxxxxx",
            "xxxxxxxxxx"
        )
    ),

    /** The last would overflow an array of 100. */
    ORANGE(
        List.of(
            "x.xx..xx",
            "x..x.xx.....x",
            ".........x.xxx.x",
            ".xxxxx",
            "xxxxx",
            "xxxx.........x",
            "x" + ".".repeat(70) + "x" + ".".repeat(70) + "xxx"
        )
    );

    /** The first two have answers that are neither the value sought, nor 5, nor 10. */
    final List<String> patterns;

    DrawingTask(List<String> patterns) {
        this.patterns = patterns;
    }

    int answer(String pattern) {
        return this == BLUE ? pattern.replace(".", "").length() : pattern.length();
    }

    String circumstance(String pattern, int value) {
        return this == BLUE
            ? "when " + value + " comes up in " + answer(pattern) + " of the ten draws"
            : "when the fifth " + value + " comes at draw " + answer(pattern);
    }
}
