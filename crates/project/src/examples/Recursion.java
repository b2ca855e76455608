// Step through, and watch the calls pile up. Each has its own n.
public class Recursion {
    public static void main(String[] args) {
        System.out.println("4 cards have " + orders(4) + " orders");
    }

    static int orders(int n) {
        if (n <= 1) {
            return 1;
        }
        return n * orders(n - 1);
    }
}
