public class Orders {
    static long orders(int cards) {
        // Use the answer for one card fewer.
        return 0;
    }

    public static void main(String[] args) {
        System.out.println(orders(4));
    }
}
