public class Answer {
    public static void main(String[] args) {
        // What does Helping print?
        System.out.println("?");
        System.out.println("?");
        System.out.println("?");
    }
}
