//! A layout of bets as text, such as `high:14.13-14-15-16-17-18:5.0`. Links and favourites use it.

use text::{InputError, grouped, items, quoted, whole_number};

use super::{BANK_LIMIT, Bet, Bets, Wheel};

/// More than any felt has. It keeps a huge link from freezing the page.
const MOST_ITEMS: usize = 500;

pub fn write(bets: &Bets) -> String {
    let item = |(bet, chips): (Bet, u64)| match chips {
        1 => bet.code(),
        _ => format!("{}:{chips}", bet.code()),
    };
    bets.iter().map(item).collect::<Vec<_>>().join(".")
}

/// A bet that is named twice gets both stakes.
pub fn read(text: &str, wheel: Wheel) -> Result<Bets, InputError> {
    if items(text).nth(MOST_ITEMS).is_some() {
        return Err(InputError(format!("It names more than {MOST_ITEMS} bets.")));
    }
    let offered: Vec<(String, Bet)> = Bet::all(wheel).map(|bet| (bet.code(), bet)).collect();
    let mut stakes: Vec<(Bet, u64)> = Vec::new();
    for item in items(text) {
        let (name, chips) = item.split_once(':').unwrap_or((item, "1"));
        let code = as_code(name);
        let Some(&(_, bet)) = offered.iter().find(|(offer, _)| *offer == code) else {
            return Err(no_such_bet(name, wheel));
        };
        let chips = whole_number(chips, 1..=BANK_LIMIT)
            .map_err(|error| InputError(format!("The chips on {bet}: {error}")))?;
        let earlier = stakes.iter().rfind(|(other, _)| *other == bet).map_or(0, |stake| stake.1);
        stakes.push((bet, earlier + chips));
    }
    let bets: Bets = stakes.into_iter().collect();
    match bets.total() {
        0 => Err(InputError("There is no bet. Put at least one chip on the felt.".into())),
        1..=BANK_LIMIT => Ok(bets),
        _ => Err(InputError(format!(
            "These bets add up to more than any bank. The most is {}.",
            grouped(BANK_LIMIT)
        ))),
    }
}

/// A bet's numbers may come in any order.
fn as_code(name: &str) -> String {
    let mut parts: Vec<&str> = name.split(['-', '–', '/']).collect();
    parts.sort_by_key(|part| (part.parse::<u8>().ok(), part.len()));
    parts.join("-").to_ascii_lowercase()
}

fn no_such_bet(name: &str, wheel: Wheel) -> InputError {
    let code = as_code(name);
    let has_it = |other: &&Wheel| Bet::all(**other).any(|bet| bet.code() == code);
    InputError(match Wheel::ALL.iter().find(has_it) {
        Some(other) => {
            format!("The {wheel} wheel has no bet {}. The {other} wheel has.", quoted(name))
        }
        None => format!(
            "{} is not a bet. Use a name such as red, odd, high, dozen1 or column3, or numbers \
             that touch on the felt, such as 17-20.",
            quoted(name)
        ),
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn tidied(text: &str, wheel: Wheel) -> String {
        read(text, wheel).map_or_else(|error| error.to_string(), |bets| write(&bets))
    }

    #[test]
    fn every_bet_is_read_as_it_is_written() {
        for &wheel in Wheel::ALL {
            let all: Bets = Bet::all(wheel).zip(1..).collect();
            assert_eq!(read(&write(&all), wheel), Ok(all));
        }
    }

    #[test]
    fn usual_spellings_mean_the_same() {
        for text in ["red:2.0-00-2", " RED:2, 2-00-0:1 ", "red.00/2/0.Red", "red:+2 0–00–2."] {
            assert_eq!(tidied(text, Wheel::American), "red:2.0-00-2", "{text}");
        }
    }

    #[test]
    fn a_refusal_names_the_cause() {
        for (text, cause) in [
            ("red.00", "The European wheel has no bet “00”. The American wheel has."),
            ("17-21", "“17-21” is not a bet."),
            ("green", "“green” is not a bet."),
            ("red:0", "The chips on Red: “0” is too small."),
            ("red:", "The chips on Red: Enter a whole number"),
            ("red:1000000000.odd", "These bets add up to more than any bank."),
            (&"red.".repeat(501), "It names more than 500 bets."),
            (" . ", "There is no bet."),
        ] {
            assert!(tidied(text, Wheel::European).starts_with(cause), "{text}");
        }
    }
}
