void main() {
    String word = "racecar";
    var seen = new StringBuilder("<&>");
    for (int left = 0, right = word.length() - 1; left <= right; left++, right--) {
        if (word.charAt(left) == word.charAt(right)) seen.append(word.charAt(left));
    }
}
