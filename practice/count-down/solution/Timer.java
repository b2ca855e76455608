public class Timer {
    static void countDown(int start) {
        for (int i = start; i >= 1; i--) {
            System.out.println(i);
        }
        System.out.println("Spin!");
    }
}
