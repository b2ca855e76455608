public class Answer {
    public static void main(String[] args) {
        System.out.println("5");
        System.out.println("15");
        System.out.println("35");
    }
}
