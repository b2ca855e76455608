public class Answer {
    public static void main(String[] args) {
        // What does Branches print?
        System.out.println("?");
        System.out.println("?");
        System.out.println("?");
    }
}
