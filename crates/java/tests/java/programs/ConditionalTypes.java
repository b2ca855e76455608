import java.util.ArrayList;
import java.util.LinkedList;
import java.util.List;

public class ConditionalTypes {
    public static void main(String[] args) {
        boolean yes = args.length == 0;
        int zero = 0;
        char letter = 'x';
        System.out.println(yes ? 1 : 2.0);
        System.out.println(yes ? letter : 0);
        System.out.println(yes ? letter : zero);
        System.out.println(yes ? 65 : letter);
        System.out.println(yes ? letter : 70000);
        System.out.println(yes ? 1 : "one");
        System.out.println(yes ? null : 0);
        System.out.println(yes ? 1L : 1f);
        Object unboxed = yes ? Integer.valueOf(1) : Double.valueOf(2);
        System.out.println(unboxed);

        Integer missing = null;
        Integer kept = yes ? missing : Integer.valueOf(0);
        System.out.println(kept);
        try {
            Integer lost = yes ? missing : 0;
            System.out.println(lost);
        } catch (NullPointerException e) {
            System.out.println("unboxed on the way");
        }

        List<String> list = yes ? new ArrayList<>() : new LinkedList<>();
        list.add("one");
        System.out.println((yes ? list : new LinkedList<String>()).get(0).length());
        System.out.println((yes ? "text" : new StringBuilder()).length());
        for (int score = 55; score < 100; score += 20) {
            System.out.print(score >= 90 ? 'A' : score >= 70 ? 'C' : 'F');
        }
        System.out.println();
    }
}
