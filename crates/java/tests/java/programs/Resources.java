public class Resources {
    record Door(String name, boolean isStuck) implements AutoCloseable {
        Door {
            if (name.isEmpty()) throw new IllegalArgumentException("no name");
            System.out.println("open " + name);
        }

        @Override
        public void close() {
            System.out.println("close " + name);
            if (isStuck) throw new IllegalStateException(name + " is stuck");
        }
    }

    static String through() {
        Door existing = new Door("front", false);
        try (existing; Door none = null; var back = new Door("back", false);) {
            return back.name() + " " + none;
        } finally {
            System.out.println("finally");
        }
    }

    public static void main(String[] args) {
        System.out.println(through());
        try (Door first = new Door("a", true); Door second = new Door("b", true)) {
            throw new RuntimeException("body");
        } catch (RuntimeException e) {
            System.out.println(e.getMessage());
            for (Throwable suppressed : e.getSuppressed()) System.out.println("  " + suppressed.getMessage());
        }
        try (Door first = new Door("c", false); Door second = new Door("", false)) {
            System.out.println("unreached");
        } catch (IllegalArgumentException e) {
            System.out.println(e.getMessage());
        }
        for (int round = 0; round < 2; round++) {
            try (Door door = new Door("d" + round, round == 1)) {
                continue;
            } catch (IllegalStateException e) {
                System.out.println(e.getMessage() + " " + e.getSuppressed().length);
            }
        }
    }
}
