//! The assignment's five methods. The page shows each one's source, cut from this file.

use super::{
    NotRun, Printout,
    limits::{check_counting, check_drawable},
};
use crate::random::Generator;

pub(crate) const ALPHABET: &str = "abcdefghijklmnopqrstuvwxyz";
pub(crate) const FACES: i32 = 10;
pub(crate) const BLUE_DRAWS: i32 = 10;
pub(crate) const ORANGE_HITS: i32 = 5;

/// Counts from one bound to the other with a `for` loop.
pub fn red(lower_bound: i32, upper_bound: i32, step: i32) -> Result<Printout, NotRun> {
    check_counting(lower_bound, upper_bound.into(), step)?;
    let mut out = Printout::default();
    // A step below 1 passes the check only if the range is empty.
    let step = step.max(1) as usize;
    for i in (lower_bound..=upper_bound).step_by(step) {
        out.println(i);
    }
    Ok(out)
}

/// Counts from one bound to the other with a `while` loop.
pub fn green(lower_bound: i32, upper_bound: i32, step: i32) -> Result<Printout, NotRun> {
    check_counting(lower_bound, upper_bound.into(), step)?;
    let mut out = Printout::default();
    // 64 bits, so that the last update cannot overflow.
    let mut i = i64::from(lower_bound);
    while i <= i64::from(upper_bound) {
        out.println(i);
        i += i64::from(step);
    }
    Ok(out)
}

/// Prints the alphabet as a growing triangle.
pub fn purple() -> Printout {
    let mut out = Printout::default();
    for length in 1..=ALPHABET.len() {
        out.println(&ALPHABET[..length]);
    }
    out
}

/// Draws ten numbers from 1 to 10, and counts `val` among them.
pub fn blue(val: i32, generator: &mut Generator) -> Printout {
    let mut out = Printout::default();
    let mut hits = 0;
    for _ in 0..BLUE_DRAWS {
        let draw = draw_up_to(FACES, generator);
        out.note_draw(draw);
        if draw == val {
            hits += 1;
        }
    }
    out.println(format!("{val} was found {hits} times."));
    out
}

/// Draws numbers from 1 to 10 until `val` has come five times.
pub fn orange(val: i32, generator: &mut Generator) -> Result<Printout, NotRun> {
    check_drawable(val, FACES)?;
    let mut out = Printout::default();
    let mut hits = 0;
    let mut draws = 0;
    while hits < ORANGE_HITS {
        let draw = draw_up_to(FACES, generator);
        out.note_draw(draw);
        draws += 1;
        if draw == val {
            hits += 1;
        }
    }
    out.println(format!("It took {draws} iterations to generate {val} five times."));
    Ok(out)
}

/// A random number from 1 to `highest`, both included.
#[inline]
pub(crate) fn draw_up_to(highest: i32, generator: &mut Generator) -> i32 {
    generator.below(highest as u32) as i32 + 1
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{random::Seed, testing::assert_frequency};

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
}
