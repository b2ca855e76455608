public class Strings {
    static boolean isPalindrome(String word) {
        for (int left = 0, right = word.length() - 1; left < right; left++, right--) {
            if (word.charAt(left) != word.charAt(right)) return false;
        }
        return true;
    }

    static String shifted(String text, int by) {
        StringBuilder result = new StringBuilder();
        for (int i = 0; i < text.length(); i++) {
            char letter = text.charAt(i);
            result.append(Character.isLowerCase(letter) ? (char) ('a' + (letter - 'a' + by) % 26) : letter);
        }
        return result.toString();
    }

    public static void main(String[] args) {
        int palindromes = 0, checksum = 0;
        for (int round = 0; round < 15_000; round++) {
            String sentence = "level " + round + " of the racecar game starts at noon";
            for (String word : shifted(sentence, round % 26).split(" ")) {
                if (isPalindrome(word)) palindromes++;
                String capitalised = word.substring(0, 1).toUpperCase() + word.substring(1);
                checksum += capitalised.equals("Level") ? sentence.indexOf("game") : capitalised.hashCode();
            }
        }
        System.out.println(palindromes + " " + checksum);
    }
}
