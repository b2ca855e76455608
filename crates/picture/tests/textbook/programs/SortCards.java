enum Suit { CLUBS, HEARTS }
record Card(int rank, Suit suit) {}

void main() {
    Card[] hand = {new Card(9, Suit.CLUBS), new Card(2, Suit.HEARTS), new Card(7, Suit.CLUBS), new Card(4, Suit.HEARTS)};
    for (int i = 1; i < hand.length; i++) {
        Card card = hand[i];
        int j = i;
        for (; j > 0 && hand[j - 1].rank() > card.rank(); j--) hand[j] = hand[j - 1];
        hand[j] = card;
    }
}
