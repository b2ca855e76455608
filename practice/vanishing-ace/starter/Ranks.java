public class Ranks {
    static String kindOf(int rank) {
        String kind;
        if (rank == 1) {
            kind = "ace";
        }
        if (rank > 10) {
            kind = "picture";
        } else {
            kind = "number";
        }
        return kind;
    }

    public static void main(String[] args) {
        System.out.println(kindOf(7));
        System.out.println(kindOf(12));
        System.out.println(kindOf(1));
    }
}
