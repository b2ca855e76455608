void sort(int[] a, int from, int to) {
    if (to - from < 2) return;
    int mid = (from + to) / 2;
    sort(a, from, mid);
    sort(a, mid, to);
    int[] left = Arrays.copyOfRange(a, from, mid);
    for (int i = 0, j = mid, k = from; i < left.length; k++) {
        a[k] = j == to || left[i] <= a[j] ? left[i++] : a[j++];
    }
}

void main() {
    sort(new int[] {6, 2, 7, 1}, 0, 4);
}
