//! Figures as they are shown on the page.

use std::fmt::Display;

/// A number with commas between its thousands: `-1,234.5`.
pub(crate) fn grouped(number: impl Display) -> String {
    with_commas(number.to_string())
}

fn with_commas(mut text: String) -> String {
    let start = usize::from(text.starts_with('-'));
    let mut end = text.find('.').unwrap_or(text.len());
    while end > start + 3 {
        end -= 3;
        text.insert(end, ',');
    }
    text
}

/// `1 chip`, `1,000 chips`.
pub(crate) fn counted(count: impl Display, noun: &str) -> String {
    let count = grouped(count);
    let ending = if count == "1" { "" } else { "s" };
    format!("{count} {noun}{ending}")
}

/// A number rounded to `places` decimals, and never `-0.00`. It goes by way of a whole number,
/// because the standard way to print a float would add 6 KB to the download.
pub(crate) fn fixed(number: f64, places: usize) -> String {
    let scaled = (number * 10_f64.powi(places as i32)).round() as i64;
    let digits = format!("{:01$}", scaled.unsigned_abs(), places + 1);
    let (whole, fraction) = digits.split_at(digits.len() - places);
    [if scaled < 0 { "-" } else { "" }, whole, if places > 0 { "." } else { "" }, fraction].concat()
}

/// As [`fixed`], with commas.
pub(crate) fn decimal(number: f64, places: usize) -> String {
    with_commas(fixed(number, places))
}

/// A gain or a loss: `+35`, `−5`, `0`.
pub(crate) fn signed(number: f64, places: usize) -> String {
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
pub(crate) fn percent(probability: f64, places: usize) -> String {
    decimal(probability * 100.0, places) + "%"
}

/// A percentage with enough decimals to show a rare event.
pub(crate) fn rare_percent(probability: f64) -> String {
    percent(probability, if probability > 0.0 && probability < 0.001 { 5 } else { 2 })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn thousands_are_grouped() {
        assert_eq!(grouped(999), "999");
        assert_eq!(grouped(-100), "-100");
        assert_eq!(grouped(-1_234_567), "-1,234,567");
        assert_eq!(decimal(1234.5678, 3), "1,234.568");
    }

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

    #[test]
    fn only_one_is_singular() {
        let counts = [0, 1, 1001].map(|count| counted(count, "chip"));
        assert_eq!(counts, ["0 chips", "1 chip", "1,001 chips"]);
    }
}
