/** Makes as many objects as its argument says, and keeps only the last few. */
public class Garbage {
    record Ticket(int number) {}

    public static void main(String[] args) {
        Ticket[] latest = new Ticket[16];
        int count = Integer.parseInt(args[0]);
        for (int number = 1; number <= count; number++) latest[number % 16] = new Ticket(number);
        System.out.println(latest[count % 16].number());
    }
}
