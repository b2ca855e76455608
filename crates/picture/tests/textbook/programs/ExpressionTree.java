interface Expr { int value(); }
record Num(int value) implements Expr {}
record Op(Expr left, char sign, Expr right) implements Expr {
    public int value() {
        return sign == '+' ? left.value() + right.value() : left.value() * right.value();
    }
}

void main() {
    Expr two = new Num(2);
    Expr whole = new Op(new Op(two, '+', new Num(3)), '*', new Op(two, '+', two));
    IO.println(whole.value());
}
