public class Die {
    static int face(double draw) {
        return (int) (draw * 6) + 1;
    }

    public static void main(String[] args) {
        System.out.println(face(0.0));
        System.out.println(face(0.49));
        System.out.println(face(0.999));
        int roll = (int) Math.random() * 6 + 1;
        System.out.println(roll);
    }
}
