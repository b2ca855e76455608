public class Hands {
    public static void main(String[] args) {
        int[] mine = {4, 9, 2};
        int[] yours = mine;
        int[] spare = new int[3];
        spare[0] = mine[0];
        yours[0] = 13;
        System.out.println(mine[0]);
        System.out.println(spare[0]);
        yours = spare;
        yours[1]++;
        System.out.println(mine[1]);
        System.out.println(spare[1]);
    }
}
