void main() {
    Map<String, List<String>> groups = new TreeMap<>();
    for (String word : List.of("tea", "on", "eat", "no", "ate")) {
        char[] letters = word.toCharArray();
        Arrays.sort(letters);
        groups.computeIfAbsent(new String(letters), key -> new ArrayList<>()).add(word);
    }
    Iterator<String> keys = groups.keySet().iterator();
    while (keys.hasNext()) IO.println(keys.next());
}
