//! Fractions and percentages as they are shown on the page.

use crate::grouped;

/// A number rounded to `places` decimals, with halves away from zero, and never `-0.00`.
pub fn fixed(number: f64, places: usize) -> String {
    let scale = 10_f64.powi(places as i32);
    let rounded = (number * scale).round() / scale;
    format!("{:.places$}", if rounded == 0.0 { 0.0 } else { rounded })
}

/// As [`fixed`], with commas.
pub fn decimal(number: f64, places: usize) -> String {
    grouped(fixed(number, places))
}

/// A gain or a loss: `+35`, `−5`, `0`.
pub fn signed(number: f64, places: usize) -> String {
    let size = decimal(number.abs(), places);
    if size == decimal(0.0, places) {
        size
    } else if number < 0.0 {
        format!("−{size}")
    } else {
        format!("+{size}")
    }
}

/// A probability as a percentage.
pub fn percent(probability: f64, places: usize) -> String {
    decimal(probability * 100.0, places) + "%"
}

/// A percentage with enough decimals to show a rare event.
pub fn rare_percent(probability: f64) -> String {
    percent(probability, if probability > 0.0 && probability < 0.001 { 5 } else { 2 })
}

/// The shortest digits that give the number back, with an exponent if it is very small.
pub fn unrounded(number: f64) -> String {
    if number != 0.0 && number.abs() < 1e-6 { format!("{number:e}") } else { number.to_string() }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn what_rounds_to_zero_has_no_sign() {
        assert_eq!(decimal(-0.001, 2), "0.00");
        assert_eq!(signed(-0.001, 2), "0.00");
        assert_eq!(signed(-0.01, 2), "−0.01");
        assert_eq!(signed(35.0, 0), "+35");
    }

    #[test]
    fn a_fraction_keeps_its_zeros_and_its_sign() {
        let figures = [(0.05, 3), (-0.257, 2), (9.96, 1), (1234.5678, 0), (1e14, 2)];
        assert_eq!(
            figures.map(|(number, places)| fixed(number, places)),
            ["0.050", "-0.26", "10.0", "1235", "100000000000000.00"]
        );
    }
}
