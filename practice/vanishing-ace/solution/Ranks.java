public class Ranks {
    static String kindOf(int rank) {
        String kind;
        if (rank == 1) {
            kind = "ace";
        } else if (rank > 10) {
            kind = "picture";
        } else {
            kind = "number";
        }
        return kind;
    }
}
