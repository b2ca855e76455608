// A method gets a copy of its argument. Each call has its own chips.
public class Arguments {
    public static void main(String[] args) {
        int chips = 100;
        win(chips);
        System.out.println(chips);
        chips = win(chips);
        System.out.println(chips);
    }

    static int win(int chips) {
        chips = chips + 35;
        return chips;
    }
}
