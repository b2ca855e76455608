//! Floating-point numbers as Java prints them.

use std::fmt::LowerExp;
use std::str::FromStr;

/// With fewer digits, no float or double lies halfway between two texts that both spell it.
const LEAST_TIED_DIGITS: usize = 7;

pub(crate) fn double_text(value: f64) -> String {
    text(value)
}

pub(crate) fn float_text(value: f32) -> String {
    text(value)
}

fn text<Number: LowerExp + FromStr + PartialEq + Into<f64> + Copy>(number: Number) -> String {
    let value: f64 = number.into();
    if value.is_nan() {
        return "NaN".to_owned();
    }
    let sign = if value.is_sign_negative() { "-" } else { "" };
    if value.is_infinite() {
        return format!("{sign}Infinity");
    }
    let (digits, exponent) = shortest_digits(number);
    match exponent {
        -3..0 => format!("{sign}0.{}{digits}", "0".repeat((-exponent - 1) as usize)),
        0..7 => {
            let whole = exponent as usize + 1;
            let padded = format!("{digits:0<width$}", width = whole + 1);
            format!("{sign}{}.{}", &padded[..whole], &padded[whole..])
        }
        _ => format!("{sign}{}.{:0<1}E{exponent}", &digits[..1], &digits[1..]),
    }
}

/// The digits by which Java tells a finite number from its neighbours, and the power of ten of
/// the first.
fn shortest_digits<Number: LowerExp + FromStr + PartialEq>(number: Number) -> (String, i32) {
    let split = |scientific: String| {
        let (mantissa, exponent) = scientific.split_once('e').unwrap_or((&scientific, "0"));
        let digits: String = mantissa.chars().filter(char::is_ascii_digit).collect();
        (digits, exponent.parse().unwrap_or(0))
    };
    let (digits, exponent) = split(format!("{number:e}"));
    if digits.len() > 1 {
        // Of two that are equally near, Rust takes the larger and Java the even one.
        let may_differ =
            digits.len() >= LEAST_TIED_DIGITS && digits.ends_with(['1', '3', '5', '7', '9']);
        let even = may_differ.then(|| format!("{number:.*e}", digits.len() - 1));
        let even = even.filter(|even| even.parse().is_ok_and(|parsed: Number| parsed == number));
        return even.map_or((digits, exponent), split);
    }
    // Java prints two digits anyway, so it takes the nearest two: 4.9E-324, not 5.0E-324.
    let (digits, exponent) = split(format!("{number:.1e}"));
    (digits.strip_suffix('0').unwrap_or(&digits).to_owned(), exponent)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn notation_changes_at_a_thousandth_and_at_ten_million() {
        let values = [0.0, -0.0, 0.001, 0.00099, 100.0, 9999999.5, 1e7, 0.1 + 0.2, 5e-324];
        assert_eq!(
            values.map(double_text).join(" "),
            "0.0 -0.0 0.001 9.9E-4 100.0 9999999.5 1.0E7 0.30000000000000004 4.9E-324"
        );
        assert_eq!([0.1, f32::NEG_INFINITY].map(float_text), ["0.1", "-Infinity"]);
    }

    #[test]
    fn a_tie_goes_to_the_even_digit() {
        assert_eq!(double_text(0.5f64.powi(25)), "2.9802322387695312E-8");
        assert_eq!(float_text(8_429_125.0 / 4.0), "2107281.2");
    }
}
