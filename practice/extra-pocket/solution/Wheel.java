public class Wheel {
    int countPockets() {
        return 37;
    }

    String describe() {
        return countPockets() + " pockets";
    }
}

class AmericanWheel extends Wheel {
    int countPockets() {
        return super.countPockets() + 1;
    }
}
