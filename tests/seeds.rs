//! What a seed gives, which no release may change. These run natively and in each browser.

use loops_and_luck::{Seed, deck::Deck, loops::blue, roulette::Wheel};
#[cfg(target_arch = "wasm32")]
use wasm_bindgen_test::wasm_bindgen_test as test;

#[cfg(target_arch = "wasm32")]
wasm_bindgen_test::wasm_bindgen_test_configure!(run_in_browser);

fn spaced(items: impl IntoIterator<Item = impl ToString>) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(" ")
}

#[test]
fn a_seed_fixes_the_spins() {
    for (wheel, spins) in [
        (Wheel::Classic, "20 6 3 2 22 36 29 6 12 25 2 26"),
        (Wheel::European, "24 2 19 15 33 26 18 2 13 14 15 31"),
        (Wheel::French, "24 2 19 15 33 26 18 2 13 14 15 31"),
        (Wheel::American, "10 7 26 9 29 2 6 7 15 19 9 31"),
    ] {
        let mut generator = Seed(7).generator();
        assert_eq!(spaced((0..12).map(|_| wheel.spin(&mut generator))), spins);
    }
}

#[test]
fn a_seed_fixes_the_draws() {
    assert_eq!(blue(4, &mut Seed(7).generator()).draws(), [6, 2, 2, 1, 7, 10, 8, 2, 4, 7]);
    assert_eq!(blue(4, &mut Seed(u64::MAX).generator()).draws(), [2, 6, 10, 4, 4, 2, 6, 10, 8, 6]);
}

#[test]
fn a_seed_fixes_the_deck() {
    let mut deck = Deck::new();
    deck.shuffle(&mut Seed(7).generator());
    assert_eq!(
        spaced(deck.cards()),
        "3C 2D 5S 4S 3D 8H QS JC 5D 10S QD 2H 10H AD KS 7D 4H QC 2S 10D 7S 6C 7H 9H 6H KH \
         2C 5H 9D JS 8C QH 6D AH 8D AC KD JH 5C AS 4C 10C 9C 3H 8S JD 7C KC 3S 6S 9S 4D"
    );
}
