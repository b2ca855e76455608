public class Answer {
    public static void main(String[] args) {
        System.out.println("middle");
        System.out.println("even");
        System.out.println("outside");
    }
}
