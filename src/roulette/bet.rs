//! One bet: what it covers, what it pays and what it is called.

use std::{fmt, hint::select_unpredictable};

use super::{Color, Pocket, Wheel, layout::Layout};
use crate::text::Keyword;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Kind {
    /// On a number or a line between numbers. How many it covers decides its name.
    Inside,
    Dozen(u8),
    Column(u8),
    Color(Color),
    Even,
    Odd,
    Low,
    High,
}

/// A bet that one wheel's layout offers. It displays as `17 black`, `Split 17 20` or `Red`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Bet {
    wheel: Wheel,
    kind: Kind,
    pockets: u64,
    payout: u8,
}

impl Bet {
    pub(super) fn new(wheel: Wheel, kind: Kind, covers: impl Fn(Pocket) -> bool) -> Option<Bet> {
        let covered = wheel.pockets().iter().filter(|pocket| covers(**pocket));
        let pockets = covered.fold(0, |set, pocket| set | pocket.bit());
        // The odds that would be fair on a wheel without zeros, rounded down for the five-number bet.
        let payout = 36_u8.checked_div(pockets.count_ones() as u8)? - 1;
        Some(Bet { wheel, kind, pockets, payout })
    }

    /// Every bet on a wheel's layout.
    pub fn all(wheel: Wheel) -> impl Iterator<Item = Bet> {
        Layout::of(wheel).spots().iter().map(|spot| spot.bet)
    }

    /// The bet on one number, if the wheel has that pocket.
    pub fn number(wheel: Wheel, pocket: Pocket) -> Option<Bet> {
        Bet::all(wheel).find(|bet| bet.pockets == pocket.bit())
    }

    /// The bet on red or on black. There is none on green.
    pub fn color(wheel: Wheel, color: Color) -> Option<Bet> {
        Bet::all(wheel).find(|bet| bet.kind == Kind::Color(color))
    }

    /// Whether the bet wins when the ball lands in `pocket`.
    #[inline]
    pub fn covers(self, pocket: Pocket) -> bool {
        self.pockets & pocket.bit() != 0
    }

    /// The chips won for each chip staked: 35 for a number.
    #[inline]
    pub fn payout(self) -> u8 {
        self.payout
    }

    /// What a stake gains, or loses, when the ball lands in `pocket`. Every bet is settled here.
    #[inline]
    pub(crate) fn net(self, stake: u64, pocket: Pocket) -> i64 {
        let multiple = select_unpredictable(self.covers(pocket), i64::from(self.payout), -1);
        multiple * stake as i64
    }

    /// The sum of [`net`](Self::net) on one chip over all pockets. Divided by their number, it is
    /// the exact expected value.
    pub(crate) fn net_over_wheel(self) -> i64 {
        let wins = i64::from(self.pockets.count_ones());
        wins * i64::from(self.payout) - (self.wheel.pockets().len() as i64 - wins)
    }

    pub(crate) fn wheel(self) -> Wheel {
        self.wheel
    }

    pub(crate) fn kind(self) -> Kind {
        self.kind
    }

    pub(crate) fn pockets(self) -> impl Iterator<Item = Pocket> {
        Pocket::in_reading_order().filter(move |pocket| self.covers(*pocket))
    }

    /// The pocket of a bet on a single number.
    pub(crate) fn straight(self) -> Option<Pocket> {
        self.pockets().next().filter(|pocket| pocket.bit() == self.pockets)
    }

    /// The word for this bet in a saved game. Changing one breaks saves.
    pub(super) fn code(self) -> String {
        match self.kind {
            Kind::Inside => self.numbers("-"),
            Kind::Dozen(n) => format!("dozen{n}"),
            Kind::Column(n) => format!("column{n}"),
            Kind::Color(color) => color.keyword().into(),
            Kind::Even => "even".into(),
            Kind::Odd => "odd".into(),
            Kind::Low => "low".into(),
            Kind::High => "high".into(),
        }
    }

    fn numbers(self, separator: &str) -> String {
        let numbers: Vec<String> = self.pockets().map(|pocket| pocket.to_string()).collect();
        numbers.join(separator)
    }

    fn inside_name(self) -> &'static str {
        let has_zero = self.pockets().any(|pocket| pocket.number() == 0);
        match (self.pockets.count_ones(), has_zero) {
            (2, _) => "Split",
            (3, false) => "Street",
            (3, true) => "Trio",
            (4, false) => "Corner",
            (4, true) => "First four",
            (5, _) => "Five-number",
            _ => "Six-line",
        }
    }
}

impl fmt::Display for Bet {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match (self.kind, self.straight()) {
            (_, Some(pocket)) => f.write_str(&self.wheel.call(pocket)),
            (Kind::Inside, _) => write!(f, "{} {}", self.inside_name(), self.numbers(" ")),
            (Kind::Dozen(n), _) => write!(f, "Dozen {} to {}", 12 * n - 11, 12 * n),
            (Kind::Column(n), _) => write!(f, "Column {n}"),
            (Kind::Color(color), _) => color.fmt(f),
            (Kind::Even, _) => f.write_str("Even"),
            (Kind::Odd, _) => f.write_str("Odd"),
            (Kind::Low, _) => f.write_str("Low 1 to 18"),
            (Kind::High, _) => f.write_str("High 19 to 36"),
        }
    }
}

#[cfg(test)]
pub(crate) mod tests {
    use super::*;

    pub(crate) fn bet(wheel: Wheel, code: &str) -> Bet {
        Bet::all(wheel).find(|bet| bet.code() == code).unwrap()
    }

    pub(crate) fn pocket(number: u8) -> Pocket {
        Pocket::new(number).unwrap()
    }

    /// What a bet's name alone says about it, by the casino's rules: whether it wins, and its odds.
    fn by_name(name: &str, wheel: Wheel, pocket: Pocket) -> (bool, i64) {
        let words: Vec<_> = name.split(' ').collect();
        let named = words.contains(&pocket.to_string().as_str());
        let n = pocket.number();
        let figure = |at: usize| words[at].parse::<u8>().unwrap();
        let red = match wheel {
            Wheel::Classic => n.is_multiple_of(2),
            _ => matches!(n, 1..=10 | 19..=28) != n.is_multiple_of(2),
        };
        match words[0] {
            "Split" => (named, 17),
            "Street" | "Trio" => (named, 11),
            "Corner" | "First" => (named, 8),
            "Five-number" => (named, 6),
            "Six-line" => (named, 5),
            "Dozen" => ((figure(1)..=figure(3)).contains(&n), 2),
            "Column" => (n > 0 && n % 3 == figure(1) % 3, 2),
            "Low" | "High" => ((figure(1)..=figure(3)).contains(&n), 1),
            "Red" => (n > 0 && red, 1),
            "Black" => (n > 0 && !red, 1),
            "Even" => (n > 0 && n.is_multiple_of(2), 1),
            "Odd" => (n % 2 == 1, 1),
            _ => (named, 35),
        }
    }

    #[test]
    fn every_bet_settles_rightly_in_every_pocket() {
        for &wheel in Wheel::ALL {
            for bet in Bet::all(wheel) {
                for &pocket in wheel.pockets() {
                    let (wins, odds) = by_name(&bet.to_string(), wheel, pocket);
                    let expected = if wins { 7 * odds } else { -7 };
                    assert_eq!(bet.net(7, pocket), expected, "{wheel}: {bet} on {pocket}");
                }
            }
        }
    }

    #[test]
    fn every_bet_has_its_exact_expected_value() {
        for &wheel in Wheel::ALL {
            for bet in Bet::all(wheel) {
                let total: i64 = wheel.pockets().iter().map(|&pocket| bet.net(1, pocket)).sum();
                let expected = match wheel {
                    Wheel::American if bet.to_string().starts_with("Five") => (-3, 38),
                    Wheel::American => (-2, 38),
                    _ => (-1, 37),
                };
                assert_eq!((total, wheel.pockets().len()), expected, "{wheel}: {bet}");
                assert_eq!(bet.net_over_wheel(), total);
            }
        }
    }

    #[test]
    fn a_wheel_offers_only_its_own_bets() {
        assert_eq!(Bet::number(Wheel::European, Pocket::DOUBLE_ZERO), None);
        assert_eq!(Bet::color(Wheel::Classic, Color::Green), None);
    }
}
