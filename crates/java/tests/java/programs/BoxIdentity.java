import java.util.ArrayList;
import java.util.List;

public class BoxIdentity {
    static Integer count = 0;

    public static void main(String[] args) {
        for (int value : new int[] {-129, -128, 127, 128}) {
            Integer first = value, second = value;
            Long third = (long) value, fourth = (long) value;
            Short fifth = (short) value, sixth = (short) value;
            Character seventh = (char) value, eighth = (char) value;
            System.out.println((first == second) + " " + (third == fourth) + " " + (fifth == sixth) + " "
                    + (seventh == eighth) + " " + (first == value) + " " + (first <= second) + " " + first.equals(third));
        }
        Double real = 1.0, other = 1.0;
        Boolean yes = true;
        System.out.println((real == other) + " " + real.equals(other) + " " + real.equals(1) + " " + (yes == Boolean.TRUE));

        Integer before = 1000, after = before;
        System.out.println(before == after);
        after++;
        after--;
        System.out.println((before == after) + " " + (before == after + 0));
        Character letter = 'a';
        letter++;
        Byte small = 127;
        small++;
        real *= 3;
        Integer[] boxes = {1};
        boxes[0] += count++ + ++count;
        long widened = before;
        double alsoWidened = letter;
        System.out.println(letter + " " + small + " " + real + " " + boxes[0] + " " + widened + " " + alsoWidened);

        List<Integer> numbers = new ArrayList<>(List.of(5, 0, 1, 'a' + 0));
        numbers.remove(1);
        numbers.remove(Integer.valueOf(1));
        System.out.println(numbers + " " + numbers.contains(5L) + " " + numbers.contains(5));
        for (double number : numbers) System.out.println(number);

        numbers.add(null);
        try {
            int last = numbers.get(2);
            System.out.println(last);
        } catch (NullPointerException e) {
            System.out.println("null has no int");
        }
        try {
            Object object = 1;
            System.out.println((long) object);
        } catch (ClassCastException e) {
            System.out.println("an Integer is no Long");
        }
    }
}
