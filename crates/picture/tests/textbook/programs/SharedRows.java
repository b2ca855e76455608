void main() {
    int[] row = {1, 2, 3};
    int[][] twice = {row, row, {4, 5}};
    int[][] copy = twice.clone();
    copy[0][1] = 9;
    copy[2] = new int[] {6};
}
