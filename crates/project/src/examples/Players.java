// Each object has its own fields. this is the one that the method was called on.
public class Players {
    public static void main(String[] args) {
        Player north = new Player();
        Player south = new Player();
        south.bet(30);
        System.out.println(north.chips + " and " + south.chips);
    }
}

class Player {
    int chips = 100;

    void bet(int stake) {
        this.chips -= stake;
    }
}
