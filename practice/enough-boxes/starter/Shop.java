public class Shop {
    // Write boxesFor here.

    public static void main(String[] args) {
        // To try it, remove the // from the next line.
        // System.out.println(boxesFor(17, 8));
    }
}
