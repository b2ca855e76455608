public class Answer {
    public static void main(String[] args) {
        System.out.println("17");
        System.out.println("12");
        System.out.println("5");
        System.out.println("9");
    }
}
