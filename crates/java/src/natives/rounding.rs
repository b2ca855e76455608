//! Rounding and layout of numbers that are written in decimal.

use std::cmp::Ordering;

use super::arguments::give;
use super::numbers::split_sign;
use crate::instruction_set::decimal::double_text;
use crate::machine::native::{Call, Exception, Native, Outcome, Stop};

/// No double has more significant digits than this.
const MOST_EXACT_DIGITS: usize = 767;
/// The work of writing them all, in the machine's units.
const EXACT_COST: usize = 2_000;

pub(super) fn find(method: &str) -> Option<Native> {
    Some(match method {
        "round(String,int,int,int)" => |call| round(call, Decimal::parse(&call.string(0)?), None),
        "roundDouble(double,int,int,int)" => |call| {
            let binary = call.double(0);
            round(call, Decimal::parse(&double_text(binary)), Some(binary))
        },
        "roundsAway(int,boolean,int,boolean)" => |call| {
            give(rounds_away(call.int(0), call.boolean(1), call.int(2).cmp(&0), call.boolean(3))?)
        },
        "exact(double)" => |call| {
            call.charge(EXACT_COST);
            let exact = Decimal::exact(call.double(0));
            call.give_string(&format!("{}{}", if exact.negative { "-" } else { "" }, exact.plain()))
        },
        "exponent(String)" => |call| {
            let number = Decimal::parse(&call.string(0)?);
            give(if number.digits.is_empty() { 0 } else { (number.point - 1) as i32 })
        },
        "group(String,int)" => {
            |call| call.give_string(&group(&call.string(0)?, call.int(1).max(1) as usize))
        }
        _ => return None,
    })
}

/// The number `0.digits` times ten to the `point`. Neither end of the digits is a zero.
struct Decimal {
    negative: bool,
    digits: Vec<u8>,
    point: i64,
}

impl Decimal {
    fn parse(text: &str) -> Self {
        let (negative, size) = split_sign(text);
        let (mantissa, exponent) = size.split_once(['e', 'E']).unwrap_or((size, "0"));
        let (whole, fraction) = mantissa.split_once('.').unwrap_or((mantissa, ""));
        let all = format!("{whole}{fraction}");
        let from_first = all.trim_start_matches('0');
        let point = from_first.len() as i64 - fraction.len() as i64 + exponent.parse().unwrap_or(0);
        Self { negative, digits: from_first.trim_end_matches('0').into(), point }
    }

    fn exact(binary: f64) -> Self {
        Self::parse(&format!("{binary:.MOST_EXACT_DIGITS$e}"))
    }

    /// If this is the short form of a `binary` number, that number settles what looks like a tie.
    fn round(&mut self, places: i64, mode: i32, binary: Option<f64>) -> Outcome<()> {
        let kept = self.point + places;
        if self.digits.is_empty() || kept >= self.digits.len() as i64 {
            return Ok(());
        }
        let against_half = match usize::try_from(kept) {
            Ok(kept) => self.digits[kept..].cmp(b"5"),
            Err(_) => Ordering::Less,
        };
        let against_half = against_half
            .then_with(|| binary.map_or(Ordering::Equal, |binary| self.settle_tie(binary)));
        self.digits.truncate(kept.max(0) as usize);
        self.point = self.point.max(-places);
        let is_odd = self.digits.last().is_some_and(|digit| digit % 2 == 1);
        if rounds_away(mode, self.negative, against_half, is_odd)? {
            self.drop_last(b'9');
            match self.digits.last_mut() {
                Some(last) => *last += 1,
                None => (self.digits, self.point) = (vec![b'1'], self.point + 1),
            }
        }
        self.drop_last(b'0');
        Ok(())
    }

    /// Which side of these digits `DecimalFormat` takes the double to be on. It errs in two cases.
    fn settle_tie(&self, binary: f64) -> Ordering {
        if binary.fract() == 0.0 {
            Ordering::Greater
        } else if self.digits == b"5" && binary.abs() < 0.001 {
            Ordering::Equal
        } else {
            Self::exact(binary).digits.cmp(&self.digits)
        }
    }

    fn drop_last(&mut self, unwanted: u8) {
        while self.digits.pop_if(|digit| *digit == unwanted).is_some() {}
    }

    /// Its size, without an exponent.
    fn plain(&self) -> String {
        let digits = String::from_utf8_lossy(&self.digits);
        let distance = self.point.unsigned_abs() as usize;
        if digits.is_empty() {
            "0".to_owned()
        } else if self.point <= 0 {
            format!("0.{}{digits}", "0".repeat(distance))
        } else if distance >= digits.len() {
            format!("{digits}{}", "0".repeat(distance - digits.len()))
        } else {
            format!("{}.{}", &digits[..distance], &digits[distance..])
        }
    }
}

fn round(call: &mut Call, mut number: Decimal, binary: Option<f64>) -> Outcome {
    number.point += i64::from(call.int(1));
    number.round(call.int(2).into(), call.int(3), binary)?;
    call.reserve(2 * number.point.unsigned_abs())?;
    call.give_string(&number.plain())
}

/// Whether dropping digits that are not all zero raises the size of what is kept. The `mode` is
/// the ordinal of a `RoundingMode`.
fn rounds_away(mode: i32, negative: bool, against_half: Ordering, is_odd: bool) -> Outcome<bool> {
    const UP: i32 = 0;
    const DOWN: i32 = 1;
    const CEILING: i32 = 2;
    const FLOOR: i32 = 3;
    const HALF_UP: i32 = 4;
    const HALF_DOWN: i32 = 5;
    const HALF_EVEN: i32 = 6;
    Ok(match mode {
        UP => true,
        DOWN => false,
        CEILING => !negative,
        FLOOR => negative,
        HALF_UP => against_half.is_ge(),
        HALF_DOWN => against_half.is_gt(),
        HALF_EVEN => against_half.is_gt() || against_half.is_eq() && is_odd,
        _ => return Err(Stop::throw(Exception::Arithmetic, "Rounding necessary")),
    })
}

fn group(text: &str, size: usize) -> String {
    let whole = text.bytes().take_while(u8::is_ascii_digit).count();
    let mut grouped = String::new();
    for (index, c) in text.char_indices() {
        if index > 0 && index < whole && (whole - index) % size == 0 {
            grouped.push(',');
        }
        grouped.push(c);
    }
    grouped
}
