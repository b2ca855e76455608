public class Answer {
    public static void main(String[] args) {
        // What does Felt print?
        System.out.println("?");
        System.out.println("?");
        System.out.println("?");
        System.out.println("?");
    }
}
