import java.util.*;

public class RareExceptionMessages {
    static Object lock;

    static class Nameless {
        public String toString() {
            return null;
        }
    }

    static Object nothing() {
        return null;
    }

    static void attempt(Runnable action) {
        try {
            action.run();
            System.out.println(" ended");
        } catch (RuntimeException e) {
            System.out.println(e + " / " + e.getCause());
        }
    }

    public static void main(String[] args) {
        attempt(() -> { synchronized (lock) { System.out.print("in"); } });
        attempt(() -> { synchronized (nothing()) { System.out.print("in"); } });
        attempt(() -> { synchronized (args) { System.out.print("in"); } });
        attempt(() -> System.out.print((Object) null));
        attempt(() -> System.out.print(new Nameless()));
        attempt(() -> System.out.println(new Nameless()));
        attempt(() -> Arrays.asList(1).listIterator(1).next());
        attempt(() -> Arrays.asList(1).listIterator().previous());
        attempt(() -> Arrays.asList().iterator().next());
        attempt(() -> Arrays.asList(1, 2).subList(0, 1).listIterator(1).next());
        attempt(() -> Arrays.asList(1).reversed().listIterator(1).next());
        attempt(() -> List.of(1).listIterator(1).next());
        attempt(() -> List.of(1, 2, 3).listIterator().previous());
        attempt(() -> Collections.nCopies(1, 1).listIterator(1).next());
        attempt(() -> Collections.singletonList(1).listIterator(1).next());
        attempt(() -> Collections.emptyList().listIterator().next());
        attempt(() -> new ArrayList<>(List.of(1)).listIterator(1).next());
    }
}
