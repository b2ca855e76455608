// Only the first true test counts. 0 is even, so it never reaches green.
public class Branches {
    public static void main(String[] args) {
        int spin = 0;
        if (spin % 2 == 0) {
            System.out.println("red");
        } else if (spin == 0) {
            System.out.println("green");
        } else {
            System.out.println("black");
        }
    }
}
