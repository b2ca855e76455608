int find(int[] sorted, int key) {
    int low = 0, high = sorted.length - 1;
    while (low <= high) {
        int mid = (low + high) / 2;
        if (sorted[mid] == key) return mid;
        if (sorted[mid] < key) low = mid + 1;
        else high = mid - 1;
    }
    return -1;
}

void main() {
    int[] primes = {2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37, 41};
    IO.println(find(primes, 23) + " " + find(primes, 1));
}
