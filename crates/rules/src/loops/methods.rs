//! The assignment's five methods. The page shows each one's source, cut from this file.

use super::{
    NotRun, Printout,
    limits::{check_counting, check_drawable},
};
use crate::random::Generator;

pub(crate) const ALPHABET: &str = "abcdefghijklmnopqrstuvwxyz";
pub const FACES: i32 = 10;
pub const BLUE_DRAWS: i32 = 10;
pub const ORANGE_HITS: i32 = 5;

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
pub fn draw_up_to(highest: i32, generator: &mut Generator) -> i32 {
    generator.below(highest as u32) as i32 + 1
}

#[cfg(test)]
mod tests;
