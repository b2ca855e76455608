void main() {
    String text = "the cat and the hat and the caterpillar";
    Map<String, Integer> counts = new TreeMap<>();
    for (String word : text.split(" ")) {
        counts.put(word, counts.getOrDefault(word, 0) + 1);
    }
    for (var entry : counts.entrySet()) {
        IO.println(entry.getKey() + " " + entry.getValue());
    }
}
