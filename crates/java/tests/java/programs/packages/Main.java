package school.app;

import static school.bank.Account.opened;

import school.bank.*;
import school.bank.Account.Kind;

public class Main {
    static class Savings extends Account {
        Savings() {
            super(Kind.SAVINGS);
            balance = 50;
        }

        /** Overrides nothing, since the method of that name cannot be seen from this package. */
        String audit() { return "the saver's audit"; }

        @Override
        protected int fee() { return super.fee() - 1; }
    }

    public static void main(String[] args) {
        Savings savings = new Savings();
        System.out.println(savings.statement() + ", " + savings.audit() + ", " + opened);
        System.out.println(new Report() + " " + new school.bank.Report());
        System.out.println(savings.getClass().getName() + " " + Account.class.getSimpleName());
    }
}

class Report {
    @Override
    public String toString() { return "the app's report"; }
}
