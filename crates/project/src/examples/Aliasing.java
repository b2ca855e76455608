import java.util.Arrays;

// = copies the arrow, not the array. Step through to see both point at one.
public class Aliasing {
    public static void main(String[] args) {
        int[] mine = {10, 20, 30};
        int[] yours = mine;
        int[] copy = mine.clone();
        yours[0] = 0;
        System.out.println("mine " + Arrays.toString(mine));
        System.out.println("copy " + Arrays.toString(copy));
    }
}
