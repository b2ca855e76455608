package school.bank;

public abstract class Account {
    public enum Kind { CURRENT, SAVINGS }

    public static int opened;
    private final Kind kind;
    protected int balance;

    protected Account(Kind kind) {
        this.kind = kind;
        opened++;
    }

    String audit() { return "the bank's audit"; }

    protected int fee() { return 3; }

    public String statement() { return kind + " " + (balance - fee()) + ", " + audit(); }
}
