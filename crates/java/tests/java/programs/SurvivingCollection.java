import java.util.ArrayList;
import java.util.List;
import java.util.function.IntSupplier;

/** Makes far more garbage than it keeps, while what it keeps is held in every kind of place. */
public class SurvivingCollection {
    record Link(long value, Link next) {}

    static Link inStatic;

    static int churn() {
        int total = 0;
        for (int i = 0; i < 400; i++) total += new long[4000].length;
        return total;
    }

    static long sum(Link chain, int ignored) {
        long sum = 0;
        for (Link link = chain; link != null; link = link.next()) sum += link.value();
        return sum;
    }

    static Link returnedThroughFinally() {
        try {
            return new Link(7, null);
        } finally {
            churn();
        }
    }

    public static void main(String[] args) {
        for (int i = 0; i < 50_000; i++) inStatic = new Link(i, inStatic);
        List<String> inList = new ArrayList<>();
        for (int i = 0; i < 3; i++) inList.add("item " + i);
        int[] captured = {42};
        IntSupplier inLambda = () -> captured[0];

        System.out.println(sum(new Link(1, new Link(2, null)), churn()));
        System.out.println(inList.get(0).toUpperCase() + churn() + returnedThroughFinally());
        try {
            try {
                throw new IllegalStateException("in flight " + inList.size());
            } finally {
                churn();
            }
        } catch (IllegalStateException e) {
            System.out.println(e.getMessage());
        }
        System.out.println(sum(inStatic, 0) + " " + inList + " " + inLambda.getAsInt());
    }
}
