public class SwitchExpressions {
    enum Colour { RED, BLACK, GREEN }

    static int payout(Colour colour) {
        return switch (colour) {
            case RED, BLACK -> 1;
            case GREEN -> 35;
        };
    }

    public static void main(String[] args) {
        System.out.println(payout(Colour.BLACK) + payout(Colour.GREEN));
        for (int n = 0; n < 4; n++) {
            var mixed = switch (n) {
                case 0 -> 1;
                case 1 -> 2.5;
                default -> 'a';
            };
            Object boxed = switch (n) {
                case 0 -> 1;
                case 1 -> 2.5;
                default -> 'a';
            };
            String old = switch (n) {
                case 0:
                    System.out.print("falls ");
                case 1:
                    yield "low";
                default:
                    for (int i = 0; ; i++) {
                        if (i == n) yield "at " + i;
                    }
            };
            int sum = 100 + n + switch (n % 2) {
                case 0 -> {
                    try {
                        yield 10 / n;
                    } catch (ArithmeticException e) {
                        yield -1;
                    } finally {
                        System.out.print("finally ");
                    }
                }
                default -> switch (old) {
                    case "low" -> 1000;
                    default -> 2000;
                };
            };
            System.out.println(mixed + " " + boxed + " " + old + " " + sum);
        }
        String nothing = null;
        System.out.println(switch (nothing) {
            case "a" -> "letter";
            case null, default -> "null or other";
        });
    }
}
