//! The cards in the hands that the user has picked out.

use super::{call::PhysicalCard, table::CardTable};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Selection(Vec<PhysicalCard>);

impl Selection {
    pub fn cards(&self) -> &[PhysicalCard] {
        &self.0
    }

    pub fn has_all(&self, cards: &[PhysicalCard]) -> bool {
        !cards.is_empty() && cards.iter().all(|card| self.0.contains(card))
    }

    /// The selected cards that are still in a hand, in the order that they lie on the table.
    pub fn on(&self, table: &CardTable) -> Selection {
        Selection(
            table.cards_in_hands().map(PhysicalCard).filter(|card| self.0.contains(card)).collect(),
        )
    }

    /// Selects all of `cards`, or if they are all selected already, none of them.
    pub fn toggled(&self, cards: &[PhysicalCard]) -> Selection {
        let mut selected = self.0.clone();
        selected.retain(|card| !cards.contains(card));
        if !self.has_all(cards) {
            selected.extend(cards);
        }
        Selection(selected)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{deck::call::DeckCall, random::Seed};

    fn cards(text: &str) -> Vec<PhysicalCard> {
        text.split(' ').map(|card| card.parse().unwrap()).collect()
    }

    #[test]
    fn a_hand_that_is_partly_selected_is_selected_whole_and_then_dropped() {
        let whole = Selection::default().toggled(&cards("2S KC")).toggled(&cards("AS 2S"));
        assert_eq!(whole.cards(), cards("KC AS 2S"));
        assert_eq!(whole.toggled(&cards("AS 2S")).cards(), cards("KC"));
    }

    #[test]
    fn only_cards_in_hands_stay_selected() {
        let mut table = CardTable::new(Seed(1));
        table.apply(&DeckCall::Deal(2)).unwrap();
        assert_eq!(Selection(cards("3S 2S AS")).on(&table).cards(), cards("AS 2S"));
    }
}
