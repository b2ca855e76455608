public class Recursion {
    static int moves;

    static int fibonacci(int n) {
        return n < 2 ? n : fibonacci(n - 1) + fibonacci(n - 2);
    }

    static void hanoi(int discs, char from, char to, char spare) {
        if (discs == 0) return;
        hanoi(discs - 1, from, spare, to);
        moves++;
        hanoi(discs - 1, spare, to, from);
    }

    public static void main(String[] args) {
        hanoi(22, 'A', 'C', 'B');
        System.out.println(fibonacci(33) + " " + moves);
    }
}
