//! The rules of every system, seen in the stakes that it places.

use proptest::{collection::vec, prelude::*, sample::select};
use rules::roulette::{BANK_LIMIT, Bet, Bets, Game, Opening, notation, replay::*};
use rules::{random::Seed, roulette::Wheel};
use test_support::seeded;
use text::Keyword;

use crate::testing::plan;

/// The stakes placed while the ball lands on 1 (W, for red), 2 (L), 0 (Z) or 36 (H).
fn stakes(query: &str, run: &str) -> Vec<u64> {
    let plan = plan(query);
    let places = run.chars().map(|letter| {
        let number = match letter {
            'W' => 1,
            'L' => 2,
            'H' => 36,
            _ => 0,
        };
        plan.wheel.pockets().iter().position(|pocket| pocket.number() == number).unwrap()
    });
    ReplayedGame::through(&plan, places).spins.iter().map(|spin| spin.stake).collect()
}

#[test]
fn martingale_stakes_what_is_left_after_six_losses() {
    assert_eq!(stakes("system=martingale", "LLLLLLLL"), [1, 2, 4, 8, 16, 32, 37]);
}

#[test]
fn each_system_follows_its_rule() {
    for (system, run, expected) in [
        ("flat", "WLL", &[2, 2, 2][..]),
        ("martingale", "LLWL", &[2, 4, 8, 2]),
        ("paroli", "WWWWLL", &[2, 4, 8, 2, 4, 2]),
        ("dalembert", "WLLWL", &[2, 2, 4, 6, 4]),
        ("fibonacci", "LLLLWWWL", &[2, 2, 4, 6, 10, 4, 2, 2]),
        ("labouchere", "LWWWL", &[10, 12, 12, 6, 10]),
        ("bold", "LWL", &[500, 500, 500]),
        ("oscar", "WLLLLWLWWWL", &[2, 2, 2, 2, 2, 2, 4, 4, 6, 2, 2]),
        ("oscar", "LLLWWWL", &[2, 2, 2, 2, 4, 2, 2]),
    ] {
        let query = format!("system={system}&bank=1000&unit=2&goal=1500");
        assert_eq!(stakes(&query, run), expected, "{system}");
    }
}

#[test]
fn a_progression_builds_on_the_stake_that_the_limit_allowed() {
    assert_eq!(stakes("system=labouchere&limit=6", "LLWWL"), [5, 6, 6, 6, 6]);
    assert_eq!(stakes("system=dalembert&limit=6&unit=4", "LLWL"), [4, 6, 6, 4]);
}

#[test]
fn a_floor_ends_the_game_but_does_not_hold_a_stake_back() {
    assert_eq!(stakes("system=martingale&floor=97", "LLL"), [1, 2]);
    assert_eq!(stakes("system=martingale&floor=96", "LLLL"), [1, 2, 4]);
}

#[test]
fn a_system_of_the_users_own_follows_its_rule() {
    for (rule, run, expected) in [
        ("ladder=1.3.2.6&win=plus-1&loss=reset", "WWWWWLW", &[1, 3, 2, 6, 1, 3, 1][..]),
        ("loss=plus-2&win=minus-3", "LLWWW", &[1, 3, 5, 2, 1]),
        ("loss=times-2&win=minus-1&limit=5", "LLLLWW", &[1, 2, 4, 5, 5, 4]),
        ("loss=times-2&limit=5&atlimit=reset", "LLLLL", &[1, 2, 4, 1, 2]),
        ("loss=times-2&limit=5&atlimit=stop", "LLLLL", &[1, 2, 4]),
        ("ladder=1.9.2&loss=plus-1&limit=5", "LLLL", &[1, 5, 2, 1]),
        ("loss=times-2&win=reset&wait=2", "LWLLLWLL", &[0, 0, 0, 0, 1, 2, 0, 0]),
        // The layout is placed whole or not at all.
        ("bets=red:3&loss=times-2&bank=20", "LLLL", &[3, 6, 9]),
        // 36 is red and high, so it breaks even, which moves neither the rung nor the watch.
        ("bets=red.low&loss=plus-1&win=reset", "ZHZWZ", &[2, 4, 4, 6, 2]),
        ("bets=red.low&wait=2", "ZHZW", &[0, 0, 0, 2]),
        // Half a stake lost is a loss.
        ("wheel=french&unit=2&loss=times-2", "ZZ", &[2, 4]),
    ] {
        assert_eq!(stakes(&format!("system=custom&{rule}"), run), expected, "{rule}");
    }
}

#[test]
fn no_progression_overflows_at_the_limits() {
    for game in ["unit=1000000", "unit=1000000&limit=1000000", "unit=1"] {
        for own in ["loss=times-1000&win=times-1000", "ladder=1000000.1&win=times-1000&bets=17"] {
            let query = format!("system=all&bet=number&bank=1000000&spins=100000&{game}&{own}");
            for plan in plan(&query).rivals() {
                let mut bank = plan.bank;
                for spin in ReplayedGame::of(&plan, Seed(1)).spins {
                    assert!((1..=bank.min(BANK_LIMIT)).contains(&spin.stake));
                    bank = spin.bank;
                }
            }
        }
    }
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn the_table_settles_any_layout_as_the_simulation_does(
        wheel in select(&[Wheel::European, Wheel::American, Wheel::French]),
        // Counting from the end favours the even-money bets.
        chips in vec((prop_oneof![0..6_usize, 0..157_usize], 1..6_u64), 1..6),
        seed in any::<u64>(),
    ) {
        let offered: Vec<Bet> = Bet::all(wheel).collect();
        let bets: Bets =
            chips.iter().map(|&(back, units)| (offered[offered.len() - 1 - back], units)).collect();
        let plan = plan(&format!(
            "system=custom&wheel={}&bets={}&loss=plus-1&win=minus-2&bank=9000&limit=200",
            wheel.keyword(),
            notation::write(&bets)
        ));
        let mut game = Game::from_opening(Opening { wheel, bank: plan.bank });
        for Spin { stake, pocket, bank } in ReplayedGame::of(&plan, Seed(seed)).spins {
            prop_assert!(stake <= 200 && stake % bets.total() == 0);
            prop_assert_eq!(game.play(bets.times(stake / bets.total()), pocket).unwrap().chips, bank);
        }
    }
}
