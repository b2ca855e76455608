long fact(int n) {
    return n == 0 ? 1 : n * fact(n - 1);
}

void main() {
    IO.println(fact(10));
}
