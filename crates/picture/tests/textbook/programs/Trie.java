class Trie { boolean ends; Trie[] children = new Trie[3]; }

void main() {
    Trie root = new Trie();
    for (String word : List.of("ab", "ac", "ca")) {
        Trie at = root;
        for (int i = 0; i < word.length(); i++) {
            int letter = word.charAt(i) - 'a';
            if (at.children[letter] == null) at.children[letter] = new Trie();
            at = at.children[letter];
        }
        at.ends = true;
    }
}
