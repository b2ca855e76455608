record Entry(int key, Entry next) {}

void main() {
    Entry[] buckets = new Entry[5];
    for (int key : List.of(13, 21, 8, 4, 16, 28)) {
        int home = key % 5;
        buckets[home] = new Entry(key, buckets[home]);
    }
}
