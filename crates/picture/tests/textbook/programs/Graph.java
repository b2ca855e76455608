class Town {
    String name;
    List<Town> roads = new ArrayList<>();
}

void main() {
    Town[] towns = new Town[4];
    for (int i = 0; i < 4; i++) (towns[i] = new Town()).name = "T" + i;
    for (int i = 0; i < 4; i++) towns[i].roads.addAll(List.of(towns[(i + 1) % 4], towns[(i + 2) % 4]));
    Set<Town> seen = new LinkedHashSet<>();
    Queue<Town> queue = new ArrayDeque<>(List.of(towns[0]));
    while (!queue.isEmpty()) {
        Town town = queue.remove();
        if (seen.add(town)) queue.addAll(town.roads);
    }
}
