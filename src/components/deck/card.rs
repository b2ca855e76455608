//! A card's face, drawn from the shapes in `site/sprite.svg`.

use yew::prelude::*;

use crate::{
    components::parts::together,
    deck::{Card, Rank, Suit},
};

/// Where a number card's pips go on a face 60 wide and 84 high.
fn pips(count: usize) -> Vec<(i32, i32)> {
    let sides: &[i32] = match count {
        ..=3 => &[],
        4 | 5 => &[22, 62],
        6..=8 => &[22, 42, 62],
        _ => &[21, 35, 49, 63],
    };
    let middle: &[i32] = match count {
        2 => &[22, 62],
        3 => &[22, 42, 62],
        5 | 9 => &[42],
        7 => &[32],
        8 => &[32, 52],
        10 => &[28, 56],
        _ => &[],
    };
    sides.iter().flat_map(|&y| [(24, y), (46, y)]).chain(middle.iter().map(|&y| (35, y))).collect()
}

fn shape(name: &str, x: i32, y: i32, size: i32, turn: i32) -> Html {
    let transform = format!("translate({x} {y}) rotate({turn}) scale({}e-1)", size / 2);
    html! { <use href={format!("#card-{name}")} {transform} /> }
}

#[derive(PartialEq, Properties)]
pub struct FaceProps {
    pub card: Card,
}

#[component]
pub fn Face(&FaceProps { card }: &FaceProps) -> Html {
    let suit = card.suit().name();
    let centre = match card.rank() {
        Rank::Ace => vec![shape(suit, 35, 46, 32, 0)],
        Rank::Jack | Rank::Queen | Rank::King => {
            vec![shape(card.rank().sign(), 36, 42, 20, 0), shape(suit, 36, 66, 10, 0)]
        }
        rank => pips(rank as usize + 1)
            .into_iter()
            .map(|(x, y)| shape(suit, x + 1, y, 12, if y > 42 { 180 } else { 0 }))
            .collect(),
    };
    let is_red = matches!(card.suit(), Suit::Hearts | Suit::Diamonds);
    html! {
        <svg class={classes!("face", is_red.then_some("red"))} viewBox="0 0 60 84" aria-hidden="true">
            <text x="10" y="17" class={(card.rank() == Rank::Ten).then_some("ten")}>{ card.rank().sign() }</text>
            { shape(suit, 10, 27, 12, 0) }
            { together(centre) }
        </svg>
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_number_card_has_as_many_pips_as_its_rank() {
        for count in 2..=10 {
            assert_eq!(super::pips(count).len(), count);
        }
    }
}
