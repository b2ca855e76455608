package school.bank;

public class Report {
    @Override
    public String toString() { return "the bank's report"; }
}
