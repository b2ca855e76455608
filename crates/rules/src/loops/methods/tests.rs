use test_support::assert_frequency;

use super::*;
use crate::random::Seed;

fn both(lower: i32, upper: i32, step: i32) -> Result<String, String> {
    assert_eq!(red(lower, upper, step), green(lower, upper, step));
    red(lower, upper, step).map(|out| out.lines().join(" ")).map_err(|why| why.to_string())
}

#[test]
fn counting_includes_the_upper_bound() {
    assert_eq!(both(1, 10, 1).unwrap(), "1 2 3 4 5 6 7 8 9 10");
    assert_eq!(both(2, 9, 3).unwrap(), "2 5 8");
}

#[test]
fn nothing_is_printed_when_the_first_test_fails() {
    for step in [1, 0, -1, i32::MIN] {
        assert_eq!(both(10, 1, step).unwrap(), "");
    }
}

#[test]
fn endless_loops_are_not_run() {
    assert!(both(1, 10, 0).unwrap_err().contains("i never changes"));
    let away = both(1, 10, -1).unwrap_err();
    assert!(away.contains("away from") && away.contains("2,147,483,650 lines"), "{away}");
}

#[test]
fn counting_stops_at_the_largest_int() {
    assert_eq!(both(i32::MAX - 1, i32::MAX, 1).unwrap(), "2147483646 2147483647");
    assert_eq!(both(i32::MIN, i32::MAX, i32::MAX).unwrap(), "-2147483648 -1 2147483646");
}

#[test]
fn the_limit_is_100_000_lines() {
    assert_eq!(red(1, 100_000, 1).unwrap().lines().len(), 100_000);
    assert!(both(0, 100_000, 1).unwrap_err().contains("100,001 lines"));
    assert!(both(i32::MIN, i32::MAX, 1).unwrap_err().contains("4,294,967,296 lines"));
}

#[test]
fn purple_has_26_lines_and_no_blank_one() {
    let out = purple();
    assert_eq!(out.lines()[..3], ["a", "ab", "abc"]);
    assert_eq!(out.lines()[25..], ["abcdefghijklmnopqrstuvwxyz"]);
}

#[test]
fn blue_draws_ten_times_and_finds_one_on_average() {
    let mut generator = Seed(1).generator();
    let mut all_hits = 0;
    for _ in 0..10_000 {
        let out = blue(4, &mut generator);
        let hits = out.draws().iter().filter(|draw| **draw == 4).count();
        assert_eq!(out.draws().len(), 10);
        assert_eq!(out.lines(), [format!("4 was found {hits} times.")]);
        all_hits += hits;
    }
    assert_frequency(all_hits, 100_000, 0.1);
}

#[test]
fn eleven_is_never_drawn() {
    let mut generator = Seed(1).generator();
    assert_eq!(blue(11, &mut generator).lines(), ["11 was found 0 times."]);
    assert!(orange(11, &mut generator).unwrap_err().to_string().contains("11 is never drawn"));
}

#[test]
fn orange_ends_on_the_fifth_hit_however_long_that_takes() {
    let mut generator = Seed(1).generator();
    let runs: Vec<_> = (0..500).map(|_| orange(10, &mut generator).unwrap()).collect();
    for out in &runs {
        assert_eq!(out.draws().iter().filter(|draw| **draw == 10).count(), 5);
        assert_eq!(out.draws().last(), Some(&10));
        assert_eq!(
            out.lines(),
            [format!("It took {} iterations to generate 10 five times.", out.draws().len())]
        );
    }
    assert!(runs.iter().any(|out| out.draws().len() > 100));
}
