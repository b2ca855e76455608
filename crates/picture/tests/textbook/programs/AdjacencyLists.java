void main() {
    List<List<Integer>> edges = new ArrayList<>();
    for (int v = 0; v < 4; v++) edges.add(new ArrayList<>());
    for (int v = 0; v < 4; v++) {
        for (int w = 0; w < v; w++) edges.get(v).add(w);
    }
}
