//! One bet: what it covers, what it pays and what it is called.

use std::fmt;

use super::{Color, Pocket, Wheel};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum BetKind {
    Straight,
    Split,
    Street,
    /// Three numbers, one of them a zero.
    Trio,
    Corner,
    /// 0, 1, 2 and 3.
    FirstFour,
    /// 0, 00, 1, 2 and 3.
    FiveNumber,
    SixLine,
    Outside(Outside),
}

/// The bets that lie beside the numbers. Dozens and columns count from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Outside {
    Dozen(u8),
    Column(u8),
    Color(Color),
    Even,
    Odd,
    Low,
    High,
}

impl Outside {
    fn covers(self, wheel: Wheel, pocket: Pocket) -> bool {
        let number = pocket.number();
        match self {
            _ if number == 0 => false,
            Outside::Dozen(dozen) => number.div_ceil(12) == dozen,
            Outside::Column(column) => number % 3 == column % 3,
            Outside::Color(color) => wheel.color(pocket) == color,
            Outside::Even => number.is_multiple_of(2),
            Outside::Odd => !number.is_multiple_of(2),
            Outside::Low => number <= 18,
            Outside::High => number > 18,
        }
    }
}

/// What each chip of a stake gains, counted in halves of a chip.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Rate(i8);

impl Rate {
    /// The house keeps an odd half.
    #[inline]
    pub(crate) fn on(self, stake: u64) -> i64 {
        (i64::from(self.0) * stake as i64) >> 1
    }

    #[inline]
    pub(crate) fn is_a_win(self) -> bool {
        self.0 > 0
    }
}

/// A bet that one wheel's layout offers. It displays as `17 black`, `Split 17 20` or `Red`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Bet {
    wheel: Wheel,
    kind: BetKind,
    pockets: u64,
    payout: u8,
}

impl Bet {
    /// The bet on a number, or on the numbers around a line. None if the layout has no such bet.
    pub(super) fn inside(wheel: Wheel, covers: impl Fn(Pocket) -> bool) -> Option<Bet> {
        let covered: Vec<Pocket> = wheel.pockets().iter().copied().filter(|&p| covers(p)).collect();
        let has_zero = covered.iter().any(|pocket| pocket.number() == 0);
        let kind = match (covered.len(), has_zero) {
            (1, _) => BetKind::Straight,
            (2, _) => BetKind::Split,
            (3, false) => BetKind::Street,
            (3, true) => BetKind::Trio,
            (4, false) => BetKind::Corner,
            (4, true) => BetKind::FirstFour,
            (5, _) => BetKind::FiveNumber,
            (6, _) => BetKind::SixLine,
            _ => return None,
        };
        Some(Bet::covering(wheel, kind, &covered))
    }

    pub(super) fn outside(wheel: Wheel, outside: Outside) -> Bet {
        let pockets = wheel.pockets().iter().copied();
        let covered: Vec<Pocket> = pockets.filter(|&p| outside.covers(wheel, p)).collect();
        Bet::covering(wheel, BetKind::Outside(outside), &covered)
    }

    fn covering(wheel: Wheel, kind: BetKind, covered: &[Pocket]) -> Bet {
        let pockets = covered.iter().fold(0, |set, pocket| set | pocket.bit());
        // The odds that would be fair on a wheel without zeros, rounded down for the five-number bet.
        let payout = 36 / covered.len() as u8 - 1;
        Bet { wheel, kind, pockets, payout }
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

    /// How the bet fares when the ball lands in `pocket`. Every bet is settled here.
    pub(crate) fn rate(self, pocket: Pocket) -> Rate {
        if self.covers(pocket) {
            Rate(2 * self.payout as i8)
        } else if pocket == Pocket::ZERO && self.has_partage() {
            Rate(-1)
        } else {
            Rate(-2)
        }
    }

    /// Whether 0 takes only half of the stake.
    #[doc(hidden)]
    pub fn has_partage(self) -> bool {
        self.wheel == Wheel::French && self.payout == 1
    }

    /// What a stake gains, or loses, when the ball lands in `pocket`.
    #[doc(hidden)]
    pub fn net(self, stake: u64, pocket: Pocket) -> i64 {
        self.rate(pocket).on(stake)
    }

    /// The sum of [`net`](Self::net) over all pockets. Divided by their number, it is the exact
    /// expected value.
    pub(crate) fn net_over_wheel(self, stake: u64) -> i64 {
        // Only 0 can take part of a stake, so the other pockets need only be counted.
        let wins = i64::from((self.pockets & !Pocket::ZERO.bit()).count_ones());
        let losses = self.wheel.pockets().len() as i64 - 1 - wins;
        (wins * i64::from(self.payout) - losses) * stake as i64 + self.net(stake, Pocket::ZERO)
    }

    #[doc(hidden)]
    pub fn wheel(self) -> Wheel {
        self.wheel
    }

    #[doc(hidden)]
    pub fn kind(self) -> BetKind {
        self.kind
    }

    /// The pockets that win, as people list them.
    fn pockets(self) -> impl Iterator<Item = Pocket> {
        Pocket::in_reading_order().filter(move |pocket| self.covers(*pocket))
    }

    /// The pocket of a bet on a single number.
    #[doc(hidden)]
    pub fn straight(self) -> Option<Pocket> {
        if self.kind == BetKind::Straight { self.pockets().next() } else { None }
    }

    /// The word for this bet in a saved game. Changing one breaks saves.
    pub(super) fn code(self) -> String {
        let BetKind::Outside(outside) = self.kind else { return self.numbers("-") };
        match outside {
            Outside::Dozen(n) => format!("dozen{n}"),
            Outside::Column(n) => format!("column{n}"),
            Outside::Color(color) => color.to_string().to_lowercase(),
            Outside::Even => "even".into(),
            Outside::Odd => "odd".into(),
            Outside::Low => "low".into(),
            Outside::High => "high".into(),
        }
    }

    /// `1 to 18`, from the lowest number covered to the highest.
    #[doc(hidden)]
    pub fn range(self) -> String {
        let numbers: Vec<Pocket> = self.pockets().collect();
        format!("{} to {}", numbers[0], numbers[numbers.len() - 1])
    }

    fn numbers(self, separator: &str) -> String {
        let numbers: Vec<String> = self.pockets().map(|pocket| pocket.to_string()).collect();
        numbers.join(separator)
    }
}

impl fmt::Display for Bet {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let name = match self.kind {
            BetKind::Straight => {
                let pocket = self.straight().expect("a straight bet has its pocket");
                return f.write_str(&self.wheel.announce(pocket));
            }
            BetKind::Outside(outside) => return outside.fmt(f),
            BetKind::Split => "Split",
            BetKind::Street => "Street",
            BetKind::Trio => "Trio",
            BetKind::Corner => "Corner",
            BetKind::FirstFour => "First four",
            BetKind::FiveNumber => "Five-number",
            BetKind::SixLine => "Six-line",
        };
        write!(f, "{name} {}", self.numbers(" "))
    }
}

impl fmt::Display for Outside {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match *self {
            Outside::Dozen(n) => write!(f, "Dozen {} to {}", 12 * n - 11, 12 * n),
            Outside::Column(n) => write!(f, "Column {n}"),
            Outside::Color(color) => color.fmt(f),
            Outside::Even => f.write_str("Even"),
            Outside::Odd => f.write_str("Odd"),
            Outside::Low => f.write_str("Low 1 to 18"),
            Outside::High => f.write_str("High 19 to 36"),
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
                    let is_shared = wheel == Wheel::French && odds == 1 && pocket == Pocket::ZERO;
                    let expected = if wins { 7 * odds } else { -7 + 3 * i64::from(is_shared) };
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
                for stake in [1, 2, 7] {
                    let nets = wheel.pockets().iter().map(|&pocket| bet.net(stake, pocket));
                    assert_eq!(bet.net_over_wheel(stake), nets.sum::<i64>());
                }
            }
        }
    }

    #[test]
    fn a_wheel_offers_only_its_own_bets() {
        assert_eq!(Bet::number(Wheel::European, Pocket::DOUBLE_ZERO), None);
        assert_eq!(Bet::color(Wheel::Classic, Color::Green), None);
    }
}
