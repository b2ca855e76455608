void main() {
    int[] chips = { 5, 6, 7 };
    int up = 0;
    int down = 2;
    while (up < chips.length) chips[up++] += chips[down--];
    IO.println(chips[up - 1] + chips[down + 1]);
}
