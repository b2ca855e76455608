public class FinallyBlocks {
    static int keepsItsValue() {
        int value = 1;
        try {
            return value;
        } finally {
            value = 2;
        }
    }

    static int swallows() {
        try {
            throw new IllegalStateException();
        } finally {
            return 3;
        }
    }

    static String nested() {
        StringBuilder trail = new StringBuilder();
        for (int round = 0; round < 4; round++) {
            try {
                try {
                    if (round == 0) continue;
                    if (round == 1) throw new IllegalStateException();
                    if (round == 3) break;
                    trail.append("body ");
                } finally {
                    trail.append("inner" + round + " ");
                }
            } catch (IllegalStateException e) {
                trail.append("caught ");
            } finally {
                trail.append("outer | ");
            }
        }
        return trail.toString();
    }

    static int notCaughtByItsOwnCatch() {
        try {
            return 1;
        } catch (IllegalStateException e) {
            return 2;
        } finally {
            System.out.println("runs once");
            if (keepsItsValue() == 1) throw new IllegalStateException("from finally");
        }
    }

    static int cancelledReturn() {
        try {
            return 4;
        } finally {
            while (true) {
                try {
                    return 5;
                } finally {
                    break;
                }
            }
        }
    }

    public static void main(String[] args) {
        System.out.println(keepsItsValue() + " " + swallows() + " " + cancelledReturn());
        System.out.println(nested());
        try {
            notCaughtByItsOwnCatch();
        } catch (IllegalStateException e) {
            System.out.println(e.getMessage());
        }
        try {
            System.out.print("exit skips finally");
            System.exit(3);
        } finally {
            System.out.println("unreached");
        }
    }
}
