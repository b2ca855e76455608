public class Table {
    static int dozenOf(int number) {
        // Which dozen is the number in?
        return 0;
    }

    public static void main(String[] args) {
        System.out.println(dozenOf(13));
    }
}
