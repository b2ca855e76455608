public class Answer {
    public static void main(String[] args) {
        System.out.println("6");
        System.out.println("3");
        System.out.println("9");
        System.out.println("true");
    }
}
