public class Answer {
    public static void main(String[] args) {
        System.out.println("[J, K, Q]");
        System.out.println("Q");
        System.out.println("3");
        System.out.println("[A, Q, J]");
    }
}
