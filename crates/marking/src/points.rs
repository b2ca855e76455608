//! What a check is worth, and what a teacher gives.

use std::{fmt, iter::Sum};

use serde::{Deserialize, Serialize};
use text::{InputError, quoted};

/// In hundredths, so that totals are exact.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Points(pub u32);

impl Points {
    pub const ONE: Points = Points(100);

    pub fn counted(self) -> String {
        format!("{self} {}", if self == Points::ONE { "point" } else { "points" })
    }

    pub fn nearest(number: f64) -> Points {
        Points((number * 100.0).round() as u32)
    }

    pub fn as_number(self) -> f64 {
        f64::from(self.0) / 100.0
    }

    /// Reads `2`, `2.5`, `2,5` or `+2`, and `2/3` where the most is 3. A blank is none.
    pub fn read(typed: &str, most: Points) -> Result<Option<Points>, InputError> {
        if typed.trim().is_empty() {
            return Ok(None);
        }
        let points = match typed.split_once('/') {
            Some((part, whole)) if Points::parse(whole) == Some(most) => Points::parse(part),
            _ => Points::parse(typed),
        };
        let fault = match points {
            Some(points) if points <= most => return Ok(Some(points)),
            Some(_) => "is too many",
            None => "is not a number of points",
        };
        let advice = format!("Enter 0 to {most}, with two decimals at most.");
        Err(InputError(format!("{} {fault}. {advice}", quoted(typed.trim()))))
    }

    /// Three decimals are refused, so `1,000` is never taken for one.
    fn parse(typed: &str) -> Option<Points> {
        let unsigned = typed.trim().strip_prefix('+').unwrap_or(typed.trim());
        let (whole, fraction) = unsigned.split_once(['.', ',']).unwrap_or((unsigned, ""));
        let digits = format!("{whole}{fraction:0<2}");
        let is_number = digits.bytes().all(|byte| byte.is_ascii_digit())
            && fraction.len() <= 2
            && whole.len() + fraction.len() > 0;
        is_number.then(|| Points(digits.parse().unwrap_or(u32::MAX)))
    }
}

impl Sum for Points {
    fn sum<I: Iterator<Item = Points>>(points: I) -> Points {
        Points(points.map(|Points(hundredths)| hundredths).fold(0, u32::saturating_add))
    }
}

impl fmt::Display for Points {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.as_number().fmt(f)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn points_are_read_as_teachers_type_them() {
        for typed in ["2.5", " 2,5 ", "+2.50", "02.5", "2.5/3", "2,5 / 3.0"] {
            assert_eq!(Points::read(typed, Points(300)), Ok(Some(Points(250))), "{typed}");
        }
        assert_eq!(Points::read(".5", Points(300)), Ok(Some(Points(50))));
        assert_eq!(Points::read("3.", Points(300)), Ok(Some(Points(300))));
        assert_eq!(Points::read(" ", Points(300)), Ok(None));
    }

    #[test]
    fn nothing_is_clamped_or_guessed() {
        for typed in ["3.01", "-1", "1,000", "1/2", "50%", ".", "+", "1e0", "99999999999", "two"] {
            assert!(Points::read(typed, Points(300)).is_err(), "{typed}");
        }
    }
}
