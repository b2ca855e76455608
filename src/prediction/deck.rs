//! What to ask of the card table's next call, or of a shuffle's next swap.

use rules::deck::{commentary::written, history::History, recording::ShuffleRecording};
use text::Language;

use super::{Expected, Question};

/// A question about the call after the first `count`, if it changes the size of the deck.
pub(crate) fn next_call(history: &History, count: usize) -> Option<Question> {
    let call = history.calls().get(count)?;
    let before = history.table_at(count).deck.cards_left();
    let after = history.table_at(count + 1).deck.cards_left();
    if before == after {
        return None;
    }
    let call = written(call, "hand", Language::Java);
    let prompt = format!("How many cards are in the deck after {call}?");
    Some(Question { prompt, answer: Expected::Number(after as i64) })
}

/// A question about the swap after the first `swaps`, if there is one.
pub(crate) fn next_swap(recording: &ShuffleRecording, swaps: usize) -> Option<Question> {
    let &(place, chosen) = recording.swaps.get(swaps)?;
    let prompt =
        format!("Place {0} picks {1}. Which card settles in place {0}?", place + 1, chosen + 1);
    Some(Question { prompt, answer: Expected::Card(recording.order_after(swaps)[chosen]) })
}

#[cfg(test)]
mod tests {
    use rules::{
        deck::{DealSetup, DealingGame, Deck},
        random::Seed,
    };

    use super::*;

    #[test]
    fn the_first_hand_leaves_91_cards_of_a_double_deck() {
        let game = DealingGame::Double;
        let setup = DealSetup { game, players: 10, cards: 13, shuffle: true, seed: Seed(7) };
        let history = History::of_game(&setup).unwrap();
        assert_eq!(next_call(&history, 1).unwrap().answer, Expected::Number(91));
    }

    #[test]
    fn the_first_swap_settles_the_bottom_card() {
        let mut deck = Deck::new();
        let mut generator = Seed(5).generator();
        let recording = ShuffleRecording::new(deck.cards().to_vec(), &generator);
        deck.shuffle(&mut generator);
        assert_eq!(next_swap(&recording, 0).unwrap().answer, Expected::Card(deck.cards()[51]));
    }
}
