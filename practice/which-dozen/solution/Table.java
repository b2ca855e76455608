public class Table {
    static int dozenOf(int number) {
        if (number < 1 || number > 36) {
            return 0;
        } else if (number <= 12) {
            return 1;
        } else if (number <= 24) {
            return 2;
        } else {
            return 3;
        }
    }
}
