public class Inheritance {
    static abstract class Animal {
        String kind = "animal";
        protected int legs = 4;

        static String family() { return "animals"; }
        private String secret() { return "animal's secret"; }
        abstract String sound();
        Animal young() { return this; }
        String speak() { return kind + " says " + sound() + ", " + secret() + ", " + family(); }

        @Override
        public String toString() { return getClass().getSimpleName() + " on " + legs; }
    }

    static class Bird extends Animal {
        String kind = "bird";

        Bird() { legs = 2; }
        static String family() { return "birds"; }
        String secret() { return "bird's secret"; }
        @Override String sound() { return "tweet"; }
        @Override Bird young() { return new Bird(); }
        String kinds() { return kind + " " + super.kind + " " + ((Animal) this).kind; }
    }

    static final class Parrot extends Bird implements Cloneable {
        int[] words = {1};

        @Override String sound() { return super.sound() + " hello"; }
        @Override public String toString() { return super.toString() + "!"; }

        @Override
        public Parrot clone() {
            try {
                return (Parrot) super.clone();
            } catch (CloneNotSupportedException e) {
                throw new AssertionError(e);
            }
        }
    }

    public static void main(String[] args) {
        Parrot parrot = new Parrot();
        Animal animal = parrot;
        System.out.println(animal.speak());
        System.out.println(animal.kind + " " + parrot.kind + " " + parrot.kinds());
        System.out.println(animal.family() + " " + parrot.family() + " " + animal.secret() + " " + parrot.secret());
        System.out.println(animal + " " + animal.young() + " " + parrot.young().kind);
        System.out.println(animal.getClass().getName() + " " + (animal.getClass() == Parrot.class) + " " + Bird.class);

        Parrot twin = parrot.clone();
        twin.legs = 1;
        twin.words[0] = 9;
        System.out.println(parrot.legs + " " + parrot.words[0] + " " + twin.equals(parrot));
        System.out.println((Parrot) (Animal) null);
        try {
            Parrot wrong = (Parrot) animal.young();
            System.out.println(wrong);
        } catch (ClassCastException e) {
            System.out.println(e.getMessage());
        }
    }
}
