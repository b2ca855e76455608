public class Wheel {
    int countPockets() {
        return 37;
    }

    String describe() {
        return countPockets() + " pockets";
    }

    public static void main(String[] args) {
        System.out.println(new Wheel().describe());
        System.out.println(new AmericanWheel().describe());
    }
}

class AmericanWheel extends Wheel {
    int countPocket() {
        return super.countPockets() + 1;
    }
}
