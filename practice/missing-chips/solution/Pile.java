public class Pile {
    private String colour;
    private int chips;

    public Pile(String colour, int chips) {
        this.chips = Math.max(chips, 0);
        this.colour = colour;
    }

    public String describe() {
        return chips + " " + colour + " chips";
    }
}
