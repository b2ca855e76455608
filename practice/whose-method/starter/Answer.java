public class Answer {
    public static void main(String[] args) {
        // What does Showing print?
        System.out.println("?");
        System.out.println("?");
        System.out.println("?");
    }
}
