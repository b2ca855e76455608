class Person { String name; Account account; }
class Account { Person owner; BigDecimal balance = new BigDecimal("12.50"); }
class Savings extends Account { double rate = RATE; Optional<LocalDate> due = Optional.of(LocalDate.of(2030, 1, 1)); }

static final double RATE = 0.02;
static Account newest;

void main() {
    Person ada = new Person();
    ada.name = "Ada";
    newest = ada.account = new Savings();
    newest.owner = ada;
    newest.balance = newest.balance.add(BigDecimal.TEN);
}
