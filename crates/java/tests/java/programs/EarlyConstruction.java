public class EarlyConstruction {
    static class Bet {
        Bet(int chips) {
            System.out.println(chips + " on " + target());
        }

        String target() { return "nothing"; }
    }

    static class ColourBet extends Bet {
        private final String colour;

        ColourBet(String colour, int chips) {
            if (chips < 1) throw new IllegalArgumentException("too few");
            int doubled = chips * 2;
            this.colour = colour;
            super(doubled);
        }

        @Override
        String target() { return colour; }
    }

    public static void main(String[] args) {
        new ColourBet("red", 5);
        try {
            new ColourBet("black", 0);
        } catch (IllegalArgumentException e) {
            System.out.println(e.getMessage());
        }
    }
}
