import java.util.UUID;

public class Identifiers {
    public static void main(String[] args) {
        UUID drawn = UUID.randomUUID();
        System.out.println(drawn.version() + " " + drawn.variant() + " " + UUID.fromString(drawn.toString()).equals(drawn));
        String[] texts = {"123E4567-e89b-12d3-a456-426614174000", "f1234567f-2-3-e004-5", "1-2-3", "1-2--4-5", "1-2x-3-4-5", "1-z-3-4-5", "1".repeat(37)};
        for (String text : texts) {
            try {
                UUID id = UUID.fromString(text);
                System.out.println(id + " " + id.hashCode() + " " + id.version() + id.variant() + " " + id.compareTo(new UUID(0, 1)));
            } catch (IllegalArgumentException failure) {
                System.out.println(failure);
            }
        }
    }
}
