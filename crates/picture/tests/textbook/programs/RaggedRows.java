void main() {
    int[][] pascal = new int[4][];
    for (int n = 0; n < 4; n++) {
        int[] row = new int[n + 1];
        pascal[n] = row;
        row[0] = row[n] = 1;
        for (int k = 1; k < n; k++) row[k] = pascal[n - 1][k - 1] + pascal[n - 1][k];
    }
}
