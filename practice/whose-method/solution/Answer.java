public class Answer {
    public static void main(String[] args) {
        System.out.println("worth 1");
        System.out.println("11");
        System.out.println("worth 11");
    }
}
