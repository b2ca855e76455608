public class StringIdentity {
    static final String HEAD = "ja";
    static String changeable = "ja";

    static class Elsewhere {
        static String word() {
            return "java";
        }
    }

    public static void main(String[] args) {
        String word = "java", head = "ja";
        final String fixed = "ja";
        final String late;
        late = "ja";
        System.out.println(word == "java");
        System.out.println(word == Elsewhere.word());
        System.out.println(word == "ja" + "va");
        System.out.println(word == "ja" + 'v' + (char) 97);
        System.out.println(word == HEAD + "va");
        System.out.println(word == fixed + "va");
        System.out.println(word == (true ? HEAD : "") + "va");
        System.out.println("1.5true2" == 1.5 + "" + true + 2L);

        System.out.println(word == head + "va");
        System.out.println(word == late + "va");
        System.out.println(word == changeable + "va");
        System.out.println(word == word + "");
        System.out.println(word == new String("java"));
        System.out.println(word == new StringBuilder(word).toString());
        System.out.println(word == "JAVA".toLowerCase());

        System.out.println(word == (head + "va").intern());
        System.out.println(word == word.toLowerCase());
        System.out.println(word == word.trim());
        System.out.println(word == word.substring(0));
        System.out.println(word == String.valueOf(word));
        System.out.println("same? " + word == word);
    }
}
