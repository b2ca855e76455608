import java.io.IOException;

public class CatchingExceptions {
    static class Overdrawn extends Exception {
        final int shortfall;

        Overdrawn(int shortfall, Throwable cause) {
            super("short by " + shortfall, cause);
            this.shortfall = shortfall;
        }
    }

    static class Reworded extends RuntimeException {
        @Override
        public String getMessage() { return "reworded"; }
    }

    static void fail(int how) throws Overdrawn, IOException {
        try {
            switch (how) {
                case 0 -> throw new Overdrawn(5, new Reworded());
                case 1 -> throw new IOException();
                case 2 -> Integer.parseInt("x1");
                case 3 -> "abc".charAt(3);
                case 4 -> throw new RuntimeException(new IOException("inner"));
                case 5 -> throw new AssertionError("an error");
                default -> throw null;
            }
        } catch (Exception e) {
            throw e;
        }
    }

    static int bottomless(int depth) {
        return bottomless(depth + 1) + 1;
    }

    static int sumTo(int last) {
        return last == 0 ? 0 : last + sumTo(last - 1);
    }

    public static void main(String[] args) {
        for (int how = 0; how < 7; how++) {
            try {
                fail(how);
            } catch (Overdrawn e) {
                System.out.println(e + " " + e.shortfall + " " + e.getCause());
            } catch (IOException | IllegalArgumentException e) {
                System.out.println("either: " + e + " " + e.getMessage());
            } catch (NullPointerException e) {
                System.out.println("null was thrown");
            } catch (Exception e) {
                System.out.println("exception: " + e.getMessage());
            } catch (Throwable e) {
                System.out.println("throwable: " + e);
            }
        }
        try {
            bottomless(0);
        } catch (StackOverflowError e) {
            System.out.println(e + ", and then " + sumTo(5000));
        }
        System.out.println("an uncaught exception ends the run with status 1");
        throw new Reworded();
    }
}
