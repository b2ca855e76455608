public class Felt {
    public static void main(String[] args) {
        int[][] table = {
            {1, 2, 3},
            {4, 5, 6},
            {7, 8, 9},
            {10, 11, 12}
        };
        System.out.println(table[1][2]);
        System.out.println(table.length);
        System.out.println(table[3].length);
        int sum = 0;
        for (int i = 0; i < 3; i++) {
            sum += table[i + 1][i];
        }
        System.out.println(sum);
    }
}
