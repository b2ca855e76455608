public class Pile {
    private String colour;
    private int chips;

    public Pile(String colour, int chips) {
        this.colour = colour;
        chips = Math.max(chips, 0);
    }

    public String describe() {
        return chips + " " + colour + " chips";
    }

    public static void main(String[] args) {
        Pile pile = new Pile("blue", 20);
        System.out.println(pile.describe());
    }
}
