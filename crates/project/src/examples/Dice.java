// Press Run, then Step through. Or paste your own program over this one.
public class Dice {
    public static void main(String[] args) {
        int[] counts = new int[6];
        for (int i = 0; i < 12; i++) {
            int face = roll();
            counts[face - 1]++;
        }
        for (int face = 1; face <= 6; face++) {
            String bar = "*".repeat(counts[face - 1]);
            System.out.println(face + " " + bar);
        }
    }

    static int roll() {
        return (int) (Math.random() * 6) + 1;
    }
}
