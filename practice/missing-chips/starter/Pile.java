public class Pile {
    private String colour;
    private int chips;

    public Pile(String colour, int chips) {
        chips = Math.max(chips, 0);
        this.colour = colour;
    }

    public String describe() {
        return chips + " " + colour + " chips";
    }

    public static void main(String[] args) {
        Pile pile = new Pile("blue", 20);
        System.out.println(pile.describe());
    }
}
