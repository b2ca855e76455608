import java.io.*;
import java.math.BigDecimal;
import java.nio.file.*;
import java.time.*;
import java.util.*;

public class Serialization {
    enum Suit { CLUBS, HEARTS { @Override public String toString() { return "hearts"; } } }

    record Card(Suit suit, int rank) implements Serializable {
        Card { System.out.println("dealt " + rank); }
    }

    static class Seat {
        int number = 1;
        Seat() { System.out.println("a seat"); }
    }

    static class Player extends Seat implements Serializable {
        @Serial private static final long serialVersionUID = 7;
        static int count;
        final String name;
        transient int luck = 13;
        char initial = '\n';
        double[][] odds = {{0.1, -0.0}, null};
        Player partner;
        List<Object> things = new ArrayList<>();

        Player(String name) { this.name = name; number = ++count + 10; }

        class Purse implements Serializable {
            public String toString() { return name + "'s purse"; }
        }
    }

    static class Secret implements Serializable {
        String label = "pin";
        transient int code = 1234;

        private void writeObject(ObjectOutputStream out) throws IOException {
            out.defaultWriteObject();
            out.writeInt(-code);
            out.writeObject("never read");
        }

        private void readObject(ObjectInputStream in) throws IOException, ClassNotFoundException {
            in.defaultReadObject();
            code = -in.readInt();
        }
    }

    static class Dealer implements Serializable {
        static final Dealer ONLY = new Dealer();
        private Object readResolve() { return ONLY; }
    }

    public static class Chip implements Externalizable {
        int worth;
        public void writeExternal(ObjectOutput out) throws IOException { out.writeShort(worth); }
        public void readExternal(ObjectInput in) throws IOException { worth = in.readShort(); }
    }

    static class Stool { Stool(int legs) {} }

    static class Guest extends Stool implements Serializable { Guest() { super(3); } }

    static class ByLength implements Comparator<String>, Serializable {
        public int compare(String one, String other) { return one.length() - other.length(); }
    }

    @SuppressWarnings("unchecked")
    static <T> T copy(T object) throws Exception {
        var bytes = new ByteArrayOutputStream();
        try (var out = new ObjectOutputStream(bytes)) {
            out.writeObject(object);
        }
        return (T) new ObjectInputStream(new ByteArrayInputStream(bytes.toByteArray())).readObject();
    }

    interface Attempt { void run() throws Exception; }

    static void attempt(Attempt attempt) {
        try {
            attempt.run();
        } catch (Exception failure) {
            System.out.println(failure);
        }
    }

    static void objects() throws Exception {
        Player ada = new Player("Ada \\ \u00e9");
        ada.partner = new Player("Bo");
        ada.partner.partner = ada;
        Card card = new Card(Suit.HEARTS, 12);
        Collections.addAll(ada.things, card, card, ada.things, ada.new Purse(), null);
        Player back = copy(ada);
        System.out.println(back.name + back.luck + " " + back.number + (int) back.initial + Arrays.deepToString(back.odds));
        System.out.println(back.things + " " + (back.partner.partner == back) + (back.things.get(0) == back.things.get(1)));
        Secret[] secrets = copy(new Secret[] {new Secret(), new Secret()});
        Chip chip = new Chip();
        chip.worth = -25;
        System.out.println(secrets[1].label + secrets[1].code + (copy(new Dealer()) == Dealer.ONLY) + copy(chip).worth);
        System.out.println(copy(List.of(1L, 2.5f, new BigDecimal("1.50"), LocalDateTime.of(2020, 2, 29, 1, 2), DayOfWeek.MONDAY)));
        attempt(() -> copy(new Guest()));
        attempt(() -> copy(Map.of("a", List.of(new Stool(4)))));
        attempt(() -> copy(List.of(1)).add(2));
    }

    static void orders() throws Exception {
        for (int size : new int[] {0, 1, 2, 3, 4, 6, 7, 12, 13, 24, 25}) {
            Set<Integer> set = new HashSet<>(500);
            Map<Integer, Integer> map = new HashMap<>(500);
            for (int i = 0; i < size; i++) {
                set.add(i * 37 + 5);
                map.put(i * 37 + 5, i);
            }
            System.out.println(copy(set) + " " + copy(map).keySet());
        }
        Set<String> sorted = new TreeSet<>(new ByLength());
        Collections.addAll(sorted, "ccc", "a");
        sorted = copy(sorted);
        sorted.add("zz");
        System.out.println(sorted + " " + copy(new PriorityQueue<>(List.of(5, 3, 9, 1))) + copy(Arrays.asList(2, 1)));
    }

    static void files() throws Exception {
        File file = File.createTempFile("game", ".ser");
        file.deleteOnExit();
        attempt(() -> new ObjectInputStream(new FileInputStream(file)));
        try (var out = new ObjectOutputStream(new BufferedOutputStream(new FileOutputStream(file)))) {
            out.writeUTF("r\u00e9sum\u20ac\0");
            out.writeDouble(-1.5);
            out.writeObject("one");
            out.reset();
            out.writeObject("one");
            attempt(() -> out.writeObject(new Object()));
        }
        try (var out = new ObjectOutputStream(new FileOutputStream(file, true))) {
            out.writeObject("appended");
        }
        try (var in = new ObjectInputStream(Files.newInputStream(file.toPath()))) {
            attempt(in::readObject);
            System.out.println(in.readUTF().equals("r\u00e9sum\u20ac\0") + " " + in.readDouble());
            attempt(in::readInt);
            System.out.println(in.readObject() == in.readObject());
            attempt(in::readObject);
            attempt(in::readObject);
        }
        new ObjectOutputStream(new FileOutputStream(file)).close();
        attempt(() -> new ObjectInputStream(new FileInputStream(file)).readObject());
        Path text = Files.writeString(Files.createTempDirectory("games").resolve("notes.txt"), "Look");
        attempt(() -> new ObjectInputStream(Files.newInputStream(text)));
        Files.delete(text);
        Files.delete(text.getParent());
    }

    public static void main(String[] args) throws Exception {
        objects();
        orders();
        files();
    }
}
