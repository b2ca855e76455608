public class Answer {
    public static void main(String[] args) {
        // What does Player print?
        System.out.println("?");
        System.out.println("?");
        System.out.println("?");
        System.out.println("?");
    }
}
