//! The exact answers of betting systems, against reference values.

use simulation::{answer::ExactAnswer, solver::start};

use crate::testing::plan;

fn answer(query: &str) -> ExactAnswer {
    std::iter::repeat_with(start(&plan(query)))
        .find(|answer| *answer != ExactAnswer::Pending)
        .unwrap()
}

/// The rows come from a separately written solver.
#[test]
fn every_reference_row_is_matched_to_its_digits() {
    let rows = include_str!("../../tests/fixtures/betting-systems.txt").lines().skip(1);
    for (query, expected) in rows.map(|row| row.split_once(' ').unwrap()) {
        let ExactAnswer::Known(exact) = answer(query) else { panic!("no answer for {query}") };
        let bank = plan(query).bank;
        let ahead = exact.chance(|end| end > bank);
        let ruin = exact.chance(|end| end == 0);
        assert_eq!(
            format!("{ahead:.8} {ruin:.8} {:.6} {:.4}", exact.mean(), exact.staked),
            expected,
            "{query}"
        );
    }
}

#[test]
fn every_reference_row_of_layouts_and_floors_is_matched_to_its_digits() {
    let rows = include_str!("../../tests/fixtures/own-systems.txt").lines().skip(1);
    for (query, expected) in rows.map(|row| row.split_once(' ').unwrap()) {
        let ExactAnswer::Known(exact) = answer(query) else { panic!("no answer for {query}") };
        let bank = plan(query).bank;
        let ahead = exact.chance(|end| end > bank);
        let figures = format!("{ahead:.8} {:.6} {:.4}", exact.mean(), exact.staked);
        assert_eq!(figures, expected, "{query}");
    }
}

#[test]
fn a_built_in_system_spelt_out_has_the_same_answer() {
    for (system, rule) in [
        ("martingale", "loss=times-2&win=reset"),
        ("dalembert", "loss=plus-1&win=minus-1"),
        ("flat", "win=same"),
    ] {
        for game in ["limit=50&spins=60", "wheel=french&floor=70&goal=120&spins=40"] {
            let built_in = answer(&format!("system={system}&{game}"));
            assert!(built_in.known().is_some());
            assert_eq!(answer(&format!("system=custom&{rule}&{game}")), built_in, "{system}");
        }
    }
}

#[test]
fn a_short_labouchere_game_loses_the_house_edge_on_its_stakes() {
    let ExactAnswer::Known(exact) = answer("system=labouchere&wheel=american&spins=12") else {
        panic!()
    };
    assert!(((100.0 - exact.mean()) / exact.staked - 2.0 / 38.0).abs() < 1e-12);
}

#[test]
fn a_long_labouchere_game_outgrows_the_budget() {
    assert_eq!(answer("system=labouchere"), ExactAnswer::TooLarge);
}

#[test]
fn a_few_very_long_lines_outgrow_it_too() {
    assert_eq!(
        answer("system=labouchere&bet=number&limit=1&bank=1000&spins=2000"),
        ExactAnswer::TooLarge
    );
}

#[test]
fn so_does_a_layout_with_many_results() {
    assert_eq!(
        answer("system=custom&bets=1.2:7.3:49.4:343.red:999&loss=plus-1&bank=1000000"),
        ExactAnswer::TooLarge
    );
}
