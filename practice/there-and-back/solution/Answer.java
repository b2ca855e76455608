public class Answer {
    public static void main(String[] args) {
        System.out.println("down 13");
        System.out.println("down 6");
        System.out.println("stop 3");
        System.out.println("up 6");
        System.out.println("up 13");
    }
}
