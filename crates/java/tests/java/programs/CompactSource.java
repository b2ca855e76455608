int greetings = 0;
final List<String> names = new ArrayList<>();

record Guest(String name, int number) {}

Guest greet(String name) {
    names.add(name);
    return new Guest(name, ++greetings);
}

void main() {
    for (String name = IO.readln("Name? "); name != null; name = IO.readln("Next? ")) {
        IO.println(greet(name));
    }
    IO.println();
    IO.print(names);
    IO.println(" " + greetings);
}
