public class Timer {
    static void countDown(int start) {
        // Print the numbers, and then Spin!
    }

    public static void main(String[] args) {
        countDown(3);
    }
}
