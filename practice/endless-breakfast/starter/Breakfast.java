public class Breakfast {
    static int spoonfuls(int rings, int spoon) {
        int count = 0;
        while (rings != 0) {
            rings -= spoon;
            count++;
        }
        return count;
    }

    public static void main(String[] args) {
        System.out.println(spoonfuls(12, 4));
        System.out.println(spoonfuls(10, 4));
    }
}
