public class Pile {
    private String colour;
    private int chips;

    public Pile(String colour, int chips) {
        this.colour = colour;
        this.chips = Math.max(chips, 0);
    }

    public String describe() {
        return chips + " " + colour + " chips";
    }
}
