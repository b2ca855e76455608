public class CompoundAssignment {
    static long total = 5;
    byte level = 120;

    public static void main(String[] args) {
        int whole = 10;
        whole += 3.7;
        whole *= 1.5;
        whole /= 0.3;
        whole -= 0.5;
        whole %= 7.5;
        System.out.println(whole);
        whole += 1L << 32;
        System.out.println(whole);
        whole += 1e20;
        System.out.println(whole);

        byte small = 127;
        small++;
        short half = 1;
        half -= 40000;
        float single = 1;
        single += 0.1;
        System.out.println(small + " " + half + " " + single + " " + (small *= 3) + " " + --small);

        CompoundAssignment holder = new CompoundAssignment();
        holder.level += 10;
        total *= 2.5;
        byte[] bytes = {100};
        bytes[0] <<= 1;
        System.out.println(holder.level + " " + total + " " + bytes[0] + " " + bytes[0]-- + " " + bytes[0]);

        int product = 2;
        product *= 3 + 4;
        boolean flag = true;
        flag ^= true;
        flag |= product > 10;
        flag &= product < 20;
        System.out.println(product + " " + flag);

        String text = null;
        text += null;
        text += 1 + 2;
        text += 'c';
        text += 1.5f;
        Object object = "object ";
        object += text;
        String[] words = new String[1];
        words[0] += "!";
        System.out.println(object + " " + words[0]);
    }
}
