public class Mirror {
    static boolean isMirror(String row) {
        int last = row.length() - 1;
        if (last < 1) {
            return true;
        }
        if (row.charAt(0) != row.charAt(last)) {
            return false;
        }
        isMirror(row.substring(1, last));
        return true;
    }

    public static void main(String[] args) {
        System.out.println(isMirror("RBGBR"));
        System.out.println(isMirror("RBGR"));
    }
}
