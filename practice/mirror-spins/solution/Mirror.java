public class Mirror {
    static boolean isMirror(String row) {
        int last = row.length() - 1;
        if (last < 1) {
            return true;
        }
        if (row.charAt(0) != row.charAt(last)) {
            return false;
        }
        return isMirror(row.substring(1, last));
    }
}
