public class Helping {
    static int topUp(int rings) {
        rings = rings + 10;
        return rings;
    }

    public static void main(String[] args) {
        int rings = 5;
        topUp(rings);
        System.out.println(rings);
        rings = topUp(rings);
        System.out.println(rings);
        System.out.println(topUp(topUp(rings)));
    }
}
