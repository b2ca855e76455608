import java.util.*;

public class QueuesAndStacks {
    static void exercise(Deque<Integer> deque) {
        for (int i = 0; i < 40; i++) {
            if (i % 3 == 0) deque.push(i);
            else deque.offer(i);
        }
        deque.removeIf(n -> n % 5 == 0);
        deque.removeLastOccurrence(7);
        System.out.println(deque + " " + deque.pop() + " " + deque.pollLast() + " " + deque.peek());
        for (Iterator<Integer> cursor = deque.descendingIterator(); cursor.hasNext(); ) {
            if (cursor.next() % 2 == 0) cursor.remove();
        }
        System.out.println(deque.reversed());
        try {
            for (int n : deque) deque.addLast(n);
            System.out.println(deque.size());
        } catch (ConcurrentModificationException e) {
            System.out.println(e);
        }
        deque.clear();
        try {
            System.out.println(deque.poll());
            deque.remove();
        } catch (NoSuchElementException e) {
            System.out.println(e);
        }
    }

    public static void main(String[] args) {
        exercise(new ArrayDeque<>());
        exercise(new LinkedList<>());

        List<Integer> numbers = new ArrayList<>();
        for (int i = 0; i < 20; i++) numbers.add(i * 11 % 23);
        PriorityQueue<Integer> built = new PriorityQueue<>(numbers);
        PriorityQueue<Integer> added = new PriorityQueue<>(Collections.reverseOrder());
        added.addAll(numbers);
        System.out.println(built + "\n" + added);
        built.remove(10);
        for (Iterator<Integer> cursor = added.iterator(); cursor.hasNext(); ) {
            if (cursor.next() % 3 == 0) cursor.remove();
        }
        System.out.println(built.poll() + " " + built + "\n" + added);

        Queue<String> ties = new PriorityQueue<>(Comparator.comparingInt(String::length));
        Collections.addAll(ties, "bb", "aa", "c", "dd", "e", "ff");
        while (!ties.isEmpty()) System.out.println(ties.remove());

        Stack<Character> stack = new Stack<>();
        for (char c : "abc".toCharArray()) stack.push(c);
        System.out.println(stack + " " + stack.search('a') + " " + stack.capacity());
        try {
            while (true) System.out.println(stack.pop());
        } catch (EmptyStackException e) {
            System.out.println(e);
        }
    }
}
