// == asks whether two strings are one object. equals compares their letters.
public class Strings {
    public static void main(String[] args) {
        String bet = "RED".toLowerCase();
        String color = "red";
        if (bet == color) {
            System.out.println("== says they match");
        }
        if (bet.equals(color)) {
            System.out.println("equals says they match");
        }
    }
}
