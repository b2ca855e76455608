void main() {
    int[] a = {29, 10, 14, 37, 13, 5};
    for (int end = a.length - 1; end > 0; end--) {
        for (int j = 0; j < end; j++) {
            if (a[j] > a[j + 1]) {
                int larger = a[j];
                a[j] = a[j + 1];
                a[j + 1] = larger;
            }
        }
    }
}
