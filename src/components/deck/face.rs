//! A card's face, drawn from the shapes in `site/sprite.svg`.

use rules::deck::{Card, Rank, Suit, call::PhysicalCard};
use yew::prelude::*;

/// The sprite's shapes are this many units high.
const SHAPE_SIZE: f64 = 20.0;

#[derive(PartialEq, Properties)]
pub(super) struct FaceProps {
    pub card: PhysicalCard,
    /// Whether there are several decks, so that each card shows the number of its own.
    pub has_twins: bool,
}

#[component]
pub(super) fn Face(&FaceProps { card: PhysicalCard(card), has_twins }: &FaceProps) -> Html {
    let rank = card.rank();
    let suit = card.suit();
    let symbol = format!("#card-{}", suit.name());
    let is_red = matches!(suit, Suit::Hearts | Suit::Diamonds);
    html! {
        <>
            <svg
                class={classes!("face", is_red.then_some("red"))}
                viewBox="0 0 60 84"
                translate="no"
                aria-hidden="true"
            >
                <text x="10" y="17" class={(rank == Rank::Ten).then_some("ten")}>
                    { rank.sign() }
                </text>
                <use href={symbol.clone()} transform={placed(10, 27, 12.0)} />
                if rank == Rank::Ace {
                    <use href={symbol} transform={placed(35, 46, 32.0)} />
                } else if rank >= Rank::Jack {
                    <use href={format!("#card-{}", rank.sign())} transform={placed(36, 42, 20.0)} />
                    <use href={symbol} transform={placed(36, 66, 10.0)} />
                } else {
                    for (x, y) in pips(rank) {
                        <use href={symbol.clone()} transform={pip_placed(x, y)} />
                    }
                }
            </svg>
            if has_twins {
                <span class="pack">{ card.pack() + 1 }</span>
            }
        </>
    }
}

/// `Ace of spades`, and its deck's number where it has twins.
pub(super) fn spoken_name(card: Card, has_twins: bool) -> String {
    if has_twins { format!("{}, deck {}", card.name(), card.pack() + 1) } else { card.name() }
}

fn placed(x: i32, y: i32, size: f64) -> String {
    format!("translate({x} {y}) scale({})", size / SHAPE_SIZE)
}

/// The pips in the lower half are upside down.
fn pip_placed(x: i32, y: i32) -> String {
    format!("{} rotate({})", placed(x, y, 12.0), if y > 42 { 180 } else { 0 })
}

/// Where a number card's pips go on a face 60 wide and 84 high.
fn pips(rank: Rank) -> Vec<(i32, i32)> {
    let (sides, middle): (&[i32], &[i32]) = match rank {
        Rank::Two => (&[], &[22, 62]),
        Rank::Three => (&[], &[22, 42, 62]),
        Rank::Four => (&[22, 62], &[]),
        Rank::Five => (&[22, 62], &[42]),
        Rank::Six => (&[22, 42, 62], &[]),
        Rank::Seven => (&[22, 42, 62], &[32]),
        Rank::Eight => (&[22, 42, 62], &[32, 52]),
        Rank::Nine => (&[21, 35, 49, 63], &[42]),
        Rank::Ten => (&[21, 35, 49, 63], &[28, 56]),
        Rank::Ace | Rank::Jack | Rank::Queen | Rank::King => (&[], &[]),
    };
    sides.iter().flat_map(|&y| [(25, y), (47, y)]).chain(middle.iter().map(|&y| (36, y))).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_number_card_has_as_many_pips_as_its_rank() {
        for &rank in &Rank::ALL[1..10] {
            assert_eq!(pips(rank).len().to_string(), rank.sign());
        }
    }
}
