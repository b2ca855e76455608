public class Answer {
    public static void main(String[] args) {
        System.out.println("13");
        System.out.println("4");
        System.out.println("9");
        System.out.println("1");
    }
}
