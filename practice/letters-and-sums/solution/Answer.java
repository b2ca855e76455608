public class Answer {
    public static void main(String[] args) {
        System.out.println("spades");
        System.out.println("2");
        System.out.println("pad");
        System.out.println("9S");
        System.out.println("S45");
    }
}
