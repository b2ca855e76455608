//! Picks the hands of the chosen game out of everything that a paste lists.

use super::printed_cards::{CardsRole, PrintedCards};
use crate::deck::{DealSetup, DealingGame};

/// The hands that were dealt, each once.
pub(super) fn dealt_hands<'a>(lists: &'a [PrintedCards<'a>]) -> Vec<&'a PrintedCards<'a>> {
    let all = || lists.iter().filter(|list| list.role == CardsRole::Hand);
    // Where players are numbered, a list without a number is not a hand.
    let are_numbered = all().any(|hand| hand.player.is_some());
    let mut hands: Vec<&PrintedCards> = Vec::new();
    for hand in all().filter(|hand| hand.player.is_some() == are_numbered) {
        match hands.last_mut() {
            Some(last) if is_shown_again(last, hand) => {
                if !hand.cards.is_empty() && !last.real_cards().is_sorted() {
                    *last = hand;
                }
            }
            _ => hands.push(hand),
        }
    }
    hands
}

/// The same player in other words: `Player 1 sorts it: […]` or `Player 1 now has []`.
fn is_shown_again(hand: &PrintedCards, next: &PrintedCards) -> bool {
    if hand.player.is_none() || hand.player != next.player || hand.lead_in == next.lead_in {
        return false;
    }
    next.cards.is_empty()
        || (hand.cards.len() == next.cards.len() && hand.sorted() == next.sorted())
}

/// The assignment prints the single-deck game and then the double, each from its first player.
pub(super) fn choose<'a, 'text>(
    setup: &DealSetup,
    hands: &'a [&'text PrintedCards<'text>],
) -> &'a [&'text PrintedCards<'text>] {
    let mut games: Vec<_> = hands.chunk_by(|hand, next| !starts_game(hand, next)).collect();
    if setup.game == DealingGame::Double {
        games.reverse();
    }
    let fits = |game: &&&[&PrintedCards]| {
        game.len() == setup.players && game[0].cards.len() == setup.cards
    };
    games.iter().find(fits).or(games.first()).copied().unwrap_or_default()
}

fn starts_game(hand: &PrintedCards, next: &PrintedCards) -> bool {
    matches!(next.player, Some(0 | 1)) && next.player <= hand.player
}

/// The top card, if it is shown after a game's last hand and before any other is dealt.
pub(super) fn next_card<'a>(
    lists: &'a [PrintedCards<'a>],
    last_hand: &PrintedCards,
) -> Option<&'a PrintedCards<'a>> {
    let after = lists.iter().skip_while(|list| !std::ptr::eq(*list, last_hand)).skip(1);
    // Cards that were returned may rightly be on top again.
    let mut before_more_play =
        after.take_while(|list| !matches!(list.role, CardsRole::Hand | CardsRole::Aside));
    before_more_play.find(|list| list.role == CardsRole::NextCard)
}
