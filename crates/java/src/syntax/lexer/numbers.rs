//! Number literals.

use super::{Lexed, Lexer};
use crate::diagnostic::DiagnosticCode;
use crate::syntax::token::Kind;
use crate::syntax::tree::Constant;

impl Lexer<'_> {
    pub(super) fn number(&mut self) -> Lexed {
        self.spelling.clear();
        if self.reader.eat_all("0x") || self.reader.eat_all("0X") {
            return self.hexadecimal();
        }
        if self.reader.eat_all("0b") || self.reader.eat_all("0B") {
            if self.digits(10)? == 0 {
                return Err(self.error(
                    DiagnosticCode::InvalidNumber,
                    "binary numbers must contain at least one binary digit: put `0` or `1` after \
                     `0b`.",
                ));
            }
            return self.integer(2);
        }
        let whole_digits = self.digits(10)?;
        if self.reader.eat('.') {
            self.spelling.push('.');
            self.digits(10)?;
        }
        let is_zero = !self.spelling.contains(|digit| matches!(digit, '1'..='9'));
        if self.eat_letter('e') {
            self.spelling.push('e');
            self.exponent()?;
        }
        if self.eat_letter('f') {
            let value = self.spelling.parse().unwrap_or(f32::INFINITY);
            self.floating(value.into(), true, is_zero)
        } else if self.eat_letter('d') || self.spelling.len() > whole_digits {
            self.floating(self.spelling.parse().unwrap_or(f64::INFINITY), false, is_zero)
        } else {
            self.integer(if self.spelling.starts_with('0') { 8 } else { 10 })
        }
    }

    fn eat_letter(&mut self, letter: char) -> bool {
        self.reader.eat_if(|character| character.eq_ignore_ascii_case(&letter)).is_some()
    }

    /// Adds digits to the spelling, without their underscores, and counts them.
    fn digits(&mut self, radix: u32) -> Lexed<usize> {
        let before = self.spelling.len();
        let first = self.reader.current;
        let mut last = None;
        while let Some(next) = self.reader.eat_if(|next| next == '_' || next.is_digit(radix)) {
            if next != '_' {
                self.spelling.push(next);
            }
            last = Some(next);
        }
        if first == Some('_') || last == Some('_') {
            return Err(self.error(
                DiagnosticCode::InvalidNumber,
                "illegal underscore: in a number, `_` goes between digits.",
            ));
        }
        Ok(self.spelling.len() - before)
    }

    fn exponent(&mut self) -> Lexed {
        self.spelling.extend(self.reader.eat_if(|sign| matches!(sign, '+' | '-')));
        if self.digits(10)? == 0 {
            return Err(self.error(
                DiagnosticCode::InvalidNumber,
                "malformed floating-point literal: an exponent needs digits, as in `1e6`. A name \
                 cannot start with a digit.",
            ));
        }
        Ok(())
    }

    fn integer(&mut self, radix: u32) -> Lexed {
        let is_long = self.eat_letter('l');
        if !self.spelling.chars().all(|digit| digit.is_digit(radix)) {
            return Err(self.error(DiagnosticCode::InvalidNumber, if radix == 2 {
                "illegal digit in a binary literal: only `0` and `1` may follow `0b`."
            } else {
                "illegal digit in an octal literal: a number that starts with `0` is read in base \
                 8. Take the `0` away."
            }));
        }
        let all_bits = if is_long { u64::MAX } else { u32::MAX.into() };
        let magnitude = all_bits / 2 + 1;
        let largest = if radix == 10 { magnitude } else { all_bits };
        let value = u64::from_str_radix(&self.spelling, radix).ok();
        let Some(value) = value.filter(|&value| value <= largest) else {
            return Err(
                self.error(DiagnosticCode::InvalidNumber, too_large(is_long || value.is_none()))
            );
        };
        let kind = if radix == 10 && value == magnitude { Kind::Magnitude } else { Kind::Literal };
        let value = value as i64;
        self.push_constant(
            kind,
            if is_long { Constant::Long(value) } else { Constant::Int(value as i32) },
        );
        Ok(())
    }

    fn hexadecimal(&mut self) -> Lexed {
        self.digits(16)?;
        let has_point = self.reader.eat('.');
        let fraction_digits = if has_point { self.digits(16)? } else { 0 };
        if self.spelling.is_empty() {
            return Err(self.error(
                DiagnosticCode::InvalidNumber,
                "hexadecimal numbers must contain at least one hexadecimal digit: put one after \
                 `0x`.",
            ));
        }
        if !self.eat_letter('p') {
            let message = "malformed floating-point literal: in hexadecimal it needs an exponent, \
                           as in `0x1.8p1`.";
            return if has_point {
                Err(self.error(DiagnosticCode::InvalidNumber, message))
            } else {
                self.integer(16)
            };
        }
        let digits = std::mem::take(&mut self.spelling);
        self.exponent()?;
        let exponent = self.spelling.parse::<f64>().unwrap_or_default() as i32;
        let exponent = i64::from(exponent) - 4 * fraction_digits as i64;
        let is_float = !self.eat_letter('d') && self.eat_letter('f');
        let digits = digits.trim_start_matches('0');
        self.floating(round_hexadecimal(digits, exponent, is_float), is_float, digits.is_empty())
    }

    fn floating(&mut self, value: f64, is_float: bool, is_zero: bool) -> Lexed {
        let ty = if is_float { "float" } else { "double" };
        if value.is_infinite() || is_float && value > f32::MAX.into() {
            return Err(self.error(
                DiagnosticCode::InvalidNumber,
                format!("floating-point number too large: no `{ty}` holds it."),
            ));
        }
        if value == 0.0 && !is_zero {
            let message = format!("floating-point number too small: as a `{ty}` it would be 0.");
            return Err(self.error(DiagnosticCode::InvalidNumber, message));
        }
        let value = if is_float { Constant::Float(value as f32) } else { Constant::Double(value) };
        self.push_constant(Kind::Literal, value);
        Ok(())
    }
}

pub(in crate::syntax) fn too_large(is_long: bool) -> &'static str {
    if is_long {
        "integer number too large: even a `long` ends at 9223372036854775807. Use a `double` or a \
         `BigInteger`."
    } else {
        "integer number too large: an `int` ends at 2147483647. Put `L` after the number to make \
         it a `long`."
    }
}

/// The `float` or `double` nearest to `digits` times two to the `exponent`.
fn round_hexadecimal(digits: &str, exponent: i64, is_float: bool) -> f64 {
    let (precision, least_exponent) = if is_float { (24, -149) } else { (53, -1074) };
    let (head, tail) = digits.split_at(digits.len().min(24));
    // One more bit says whether anything follows the head, which is all that rounding needs.
    let has_tail = tail.contains(|digit| digit != '0');
    let bits = u128::from_str_radix(head, 16).unwrap_or_default() << 1 | u128::from(has_tail);
    let exponent = exponent + 4 * tail.len() as i64 - 1;
    let length = i64::from(u128::BITS - bits.leading_zeros());
    let dropped = (length - precision).max(least_exponent - exponent).clamp(1, 127);
    let kept = bits >> dropped;
    let rest = bits % (1 << dropped);
    let half = 1 << (dropped - 1);
    let rounded = kept + u128::from(rest > half || rest == half && kept % 2 == 1);
    let scale = (exponent + dropped).clamp(-2000, 2000);
    let power_of_two = |exponent: i64| f64::from_bits(((exponent + 1023) as u64) << 52);
    rounded as f64 * power_of_two(scale / 2) * power_of_two(scale - scale / 2)
}
