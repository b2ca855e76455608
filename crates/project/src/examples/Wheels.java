// The object's class chooses the method, whatever the variable's type.
public class Wheels {
    public static void main(String[] args) {
        Wheel wheel = new AmericanWheel();
        System.out.println(wheel.pockets());
    }
}

class Wheel {
    int pockets() {
        return 37;
    }
}

class AmericanWheel extends Wheel {
    @Override
    int pockets() {
        return super.pockets() + 1;
    }
}
