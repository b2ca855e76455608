public class Spoonfuls {
    public static void main(String[] args) {
        int rings = 20;
        int spoon = 3;
        while (rings > spoon) {
            rings = rings - spoon;
            spoon = spoon + 2;
            System.out.println(rings);
        }
        System.out.println(spoon);
    }
}
