import java.util.*;
import java.util.stream.Collectors;

public class Deck
{
	// every new deck starts as a copy of this
	private static final List<Card> STANDARD = new ArrayList<>();
	static
	{
		Card.SUITS.forEach(s -> Card.RANKS.forEach(r -> STANDARD.add(new Card(r, s))));
	}

	private List<Card> contents;

	public Deck()
	{
		contents = new ArrayList<>(STANDARD);
	}

	public int cardsLeft()
	{
		return contents.size();
	}

	public Card takeTopCard()
	{
		return deal(1).get(0);
	}

	public void shuffle()
	{
		Collections.shuffle(contents);
	}

	public List<Card> deal(int numCards)
	{
		List<Card> hand = contents.stream().limit(numCards).sorted().collect(Collectors.toList());
		contents = new ArrayList<>(contents.subList(hand.size(), contents.size()));
		return hand;
	}

	public void returnCards(List<Card> cards)
	{
		cards.forEach(c -> contents.add(c));
	}

	public void shuffleIn(List<Card> cards)
	{
		returnCards(cards);
		shuffle();
	}

	public void shuffleIn(Deck otherDeck)
	{
		shuffleIn(otherDeck.deal(otherDeck.cardsLeft()));
	}
}
