public class Breakfast {
    static int spoonfuls(int rings, int spoon) {
        int count = 0;
        while (rings > 0) {
            rings -= spoon;
            count++;
        }
        return count;
    }
}
