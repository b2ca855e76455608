public class Branches {
    public static void main(String[] args) {
        int pocket = 24;
        if (pocket > 30) {
            System.out.println("top");
        } else if (pocket > 10) {
            System.out.println("middle");
        } else if (pocket > 20) {
            System.out.println("high");
        }
        if (pocket % 2 == 0) {
            System.out.println("even");
        }
        if (pocket > 0 && pocket < 24) {
            System.out.println("inside");
        } else {
            System.out.println("outside");
        }
    }
}
