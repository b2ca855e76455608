//! Whole figures as they are shown on the page.

use std::fmt::Display;

/// A number with commas between its thousands: `-1,234.5`.
pub fn grouped(number: impl Display) -> String {
    let mut text = number.to_string();
    let start = usize::from(text.starts_with('-'));
    let mut end = text.find('.').unwrap_or(text.len());
    while end > start + 3 {
        end -= 3;
        text.insert(end, ',');
    }
    text
}

/// `1 chip`, `1,000 chips`.
pub fn counted(count: impl Display, noun: &str) -> String {
    let count = grouped(count);
    let ending = if count == "1" { "" } else { "s" };
    format!("{count} {noun}{ending}")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn thousands_are_grouped() {
        assert_eq!(grouped(999), "999");
        assert_eq!(grouped(-100), "-100");
        assert_eq!(grouped(-1_234_567), "-1,234,567");
        assert_eq!(grouped("1234.568"), "1,234.568");
    }

    #[test]
    fn only_one_is_singular() {
        let counts = [0, 1, 1001].map(|count| counted(count, "chip"));
        assert_eq!(counts, ["0 chips", "1 chip", "1,001 chips"]);
    }
}
