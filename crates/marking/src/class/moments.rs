//! When something was uploaded, as far as its name tells.

use std::cmp::Ordering;

/// How each month's name begins in English, Dutch, French, German, Italian, Portuguese and Spanish.
const MONTHS: [&[&str]; 12] = [
    &["jan", "ene", "gen"],
    &["feb", "fév", "fev"],
    &["mar", "mär", "maa", "mrt"],
    &["apr", "avr", "abr"],
    &["may", "mei", "mai", "mag"],
    &["jun", "juin", "giu"],
    &["jul", "juil", "lug"],
    &["aug", "aoû", "ago"],
    &["sep", "set"],
    &["oct", "okt", "out", "ott"],
    &["nov"],
    &["dec", "déc", "dez", "dic"],
];

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Moment {
    /// The day as it was written, where it could not be read.
    unread: String,
    /// The largest unit first.
    numbers: Vec<u64>,
}

impl Moment {
    /// From numbers that only grow.
    pub(super) fn counted(numbers: impl IntoIterator<Item = u64>) -> Moment {
        Moment { unread: String::new(), numbers: numbers.into_iter().collect() }
    }

    /// Such as `Sep 24, 2024 926 PM` or `24 september 2024 21_26`. None if it has no year.
    pub(super) fn written(text: &str) -> Option<Moment> {
        let text = text.to_lowercase();
        let digits: Vec<_> = text
            .split(|letter: char| !letter.is_ascii_digit())
            .filter(|own| !own.is_empty())
            .collect();
        let numbers: Vec<u64> = digits.iter().map(|own| own.parse().ok()).collect::<Option<_>>()?;
        let year = numbers.iter().position(|number| (1990..2200).contains(number))?;
        let words: Vec<_> = text.split(|letter: char| !letter.is_alphabetic()).collect();
        let is_named = |names: &[&str]| {
            words.iter().any(|word| names.iter().any(|name| word.starts_with(name)))
        };
        let months: Vec<_> = (1..)
            .zip(MONTHS)
            .filter(|(_, names)| is_named(names))
            .map(|(month, _)| month)
            .collect();
        let (date, time_at) = match (year, &months[..], &numbers[..]) {
            (1, &[month], &[day, year, ..]) | (0, &[month], &[year, day, ..]) => {
                (Some([year, month, day]), 2)
            }
            (0, [], &[year, month, day, ..]) => (Some([year, month, day]), 3),
            _ => (None, year + 1),
        };
        let clock: u64 = digits[time_at..].concat().parse().ok()?;
        let half: String = words
            .iter()
            .rev()
            .take_while(|word| word.len() <= 2)
            .flat_map(|word| word.chars().rev())
            .collect();
        let time = match &*half {
            "ma" => clock % 1200,
            "mp" => clock % 1200 + 1200,
            _ => clock,
        };
        Some(match date {
            Some(date) => Moment::counted(date.into_iter().chain([time])),
            None => {
                let long_words: String =
                    words.iter().filter(|word| word.len() > 2).copied().collect();
                Moment { unread: digits[..time_at].join(" ") + &long_words, numbers: vec![time] }
            }
        })
    }

    /// None where the order cannot be told.
    pub(super) fn order(&self, other: &Moment) -> Option<Ordering> {
        (self.unread == other.unread).then(|| self.numbers.cmp(&other.numbers))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn order(one: &str, other: &str) -> Option<Ordering> {
        Moment::written(one).unwrap().order(&Moment::written(other).unwrap())
    }

    #[test]
    fn uploads_are_in_order_of_time_in_any_known_language() {
        let times = [
            "Sep 9, 2024 1205 AM",
            "9 sept. 2024 9_26",
            "Sep 9, 2024 12_01 p.m.",
            "Sep 9, 2024 101 PM",
            "9 september 2024 2024",
            "2024-09-10 0100",
            "1 de octubre de 2024 1_00",
            "1. März 2025 0900",
        ];
        for pair in times.windows(2) {
            assert_eq!(order(pair[0], pair[1]), Some(Ordering::Less), "{pair:?}");
        }
    }

    #[test]
    fn a_day_that_cannot_be_read_is_never_guessed() {
        assert_eq!(order("01-02-2024 0900", "02-01-2024 0900"), None);
        assert_eq!(order("3 syyskuuta 2024 0900", "1 lokakuuta 2024 0900"), None);
        assert_eq!(order("01-02-2024 0900", "01-02-2024 1000"), Some(Ordering::Less));
    }
}
