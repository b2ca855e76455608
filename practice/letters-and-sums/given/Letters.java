public class Letters {
    public static void main(String[] args) {
        String suit = "spades";
        suit.toUpperCase();
        System.out.println(suit);
        System.out.println(suit.indexOf("a"));
        System.out.println(suit.substring(1, 4));
        System.out.println(4 + 5 + "S");
        System.out.println("S" + 4 + 5);
    }
}
