record Card(int rank, int suit) {}

void main() {
    List<Card> deck = new ArrayList<>(), hand = new ArrayList<>();
    for (int n = 0; n < 44; n++) deck.add(new Card(n % 11, n / 11));
    for (int n = 0; n < 3; n++) hand.add(deck.remove(0));
}
