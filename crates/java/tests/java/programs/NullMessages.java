import java.util.HashMap;
import java.util.Map;

public class NullMessages {
    static class Node {
        int value;
        Node next;
        int[] marks;
    }

    static String label;

    static Node find(int key, String name) {
        return null;
    }

    public static void main(String[] args) {
        Node node = new Node();
        String word = null;
        String[] words = new String[2];
        Map<String, Integer> counts = new HashMap<>();
        for (int i = 0; i < 10; i++) {
            try {
                switch (i) {
                    case 0 -> word.length();
                    case 1 -> words[i].equals("a");
                    case 2 -> label.charAt(0);
                    case 3 -> System.out.println(node.next.value);
                    case 4 -> node.next.next = node;
                    case 5 -> System.out.println(node.marks.length);
                    case 6 -> System.out.println(node.marks[0]);
                    case 7 -> node.marks[0] = 1;
                    case 8 -> System.out.println(find(1, "a").value);
                    default -> System.out.println(counts.get("a") + 1);
                }
            } catch (NullPointerException e) {
                System.out.println(e.getMessage());
            }
        }
    }
}
