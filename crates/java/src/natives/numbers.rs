//! The text and the bits of the primitive numbers.

use std::ops::RangeInclusive;
use std::str::FromStr;

use super::arguments::{give, unsupported};
use super::characters::digit;
use crate::instruction_set::decimal::{double_text, float_text};
use crate::machine::native::{Call, Exception, Native, Outcome, Stop, Word};

/// The work of printing or parsing a real number, in the machine's units.
const REAL_COST: usize = 100;

pub(super) fn find_whole(method: &str) -> Option<Native> {
    Some(match method {
        "parseInt(String,int)" => {
            |call| give(parse_whole(call, i32::MIN.into()..=i32::MAX.into())? as i32)
        }
        "parseLong(String,int)" => |call| give(parse_whole(call, i64::MIN..=i64::MAX)?),
        "toString(long,int)" => |call| write(call, call.long(0) < 0, call.long(0).unsigned_abs()),
        "toUnsignedString(long,int)" => |call| write(call, false, call.long(0) as u64),
        "bitCount(long)" => |call| give(call.long(0).count_ones() as i32),
        "numberOfLeadingZeros(long)" => |call| give(call.long(0).leading_zeros() as i32),
        "reverse(long)" => |call| give(call.long(0).reverse_bits()),
        _ => return None,
    })
}

pub(super) fn find_real(method: &str) -> Option<Native> {
    Some(match method {
        "parseDouble(String)" => parse_real::<f64>,
        "parseFloat(String)" => parse_real::<f32>,
        "toString(double)" => |call| {
            call.charge(REAL_COST);
            call.give_string(&double_text(call.double(0)))
        },
        "toString(float)" => |call| {
            call.charge(REAL_COST);
            call.give_string(&float_text(call.argument(0).float()))
        },
        // A word is nothing but its bits.
        "doubleToRawLongBits(double)"
        | "longBitsToDouble(long)"
        | "floatToRawIntBits(float)"
        | "intBitsToFloat(int)" => |call| Ok(call.argument(0)),
        _ => return None,
    })
}

/// When it writes a number, Java takes a radix that makes no sense for ten.
pub(super) fn radix_or_ten(radix: i32) -> u32 {
    if (2..=36).contains(&radix) { radix as u32 } else { 10 }
}

fn write(call: &mut Call, negative: bool, mut size: u64) -> Outcome {
    let radix = u64::from(radix_or_ten(call.int(1)));
    let mut units = [u16::from(b'-'); 65];
    let mut start = units.len();
    while size > 0 || start == units.len() {
        start -= 1;
        units[start] = b"0123456789abcdefghijklmnopqrstuvwxyz"[(size % radix) as usize].into();
        size /= radix;
    }
    call.give_text(&units[start - usize::from(negative)..])
}

/// Whether the text starts with a minus, and what follows its sign.
pub(super) fn split_sign(text: &str) -> (bool, &str) {
    (text.starts_with('-'), text.strip_prefix(['-', '+']).unwrap_or(text))
}

pub(super) fn number_format(message: impl Into<String>) -> Stop {
    Stop::throw(Exception::NumberFormat, message)
}

pub(super) fn bad_input(text: &str, radix: u32) -> Stop {
    let under = if radix == 10 { String::new() } else { format!(" under radix {radix}") };
    number_format(format!("For input string: \"{text}\"{under}"))
}

fn parse_whole(call: &mut Call, range: RangeInclusive<i64>) -> Outcome<i64> {
    let text = call.string(0).map_err(|_| number_format("Cannot parse null string"))?;
    call.charge(2 * text.len());
    let radix = match call.int(1) {
        radix @ 2..=36 => radix as u32,
        radix @ ..2 => Err(number_format(format!("radix {radix} less than Character.MIN_RADIX")))?,
        radix => Err(number_format(format!("radix {radix} greater than Character.MAX_RADIX")))?,
    };
    let (negative, digits) = split_sign(&text);
    let value = digits.chars().try_fold(0i64, |value, c| {
        let digit = i64::from(digit(c, radix)?);
        value.checked_mul(radix.into())?.checked_add(if negative { -digit } else { digit })
    });
    value
        .filter(|value| !digits.is_empty() && range.contains(value))
        .ok_or_else(|| bad_input(&text, radix))
}

fn parse_real<Real: FromStr + Into<Word>>(call: &mut Call) -> Outcome {
    let written = call.string(0).map_err(|_| {
        let message = "Cannot invoke \"String.length()\" because \"in\" is null";
        Stop::throw(Exception::NullPointer, message)
    })?;
    call.charge(REAL_COST + written.len());
    let text = written.trim_matches(|c| c <= ' ');
    let (_, size) = split_sign(text);
    if text.is_empty() {
        return Err(number_format("empty String"));
    }
    if (size.starts_with("0x") || size.starts_with("0X")) && size.contains(['p', 'P']) {
        return Err(unsupported("Parsing a hexadecimal floating-point number"));
    }
    let is_mantissa = |c: char| c.is_ascii_digit() || c == '.';
    if size.chars().take_while(|&c| is_mantissa(c)).filter(|&c| c == '.').count() > 1 {
        return Err(number_format("multiple points"));
    }
    let number = match size {
        "NaN" | "Infinity" => Some(text),
        // Rust would also take `inf` and `nan`.
        _ if !size.starts_with(is_mantissa) => None,
        _ => Some(text.strip_suffix(['d', 'D', 'f', 'F']).unwrap_or(text)),
    };
    let value = number.and_then(|number| number.parse::<Real>().ok());
    value.map(Real::into).ok_or_else(|| bad_input(&written, 10))
}
