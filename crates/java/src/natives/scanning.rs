//! Where lines and tokens end, and which tokens are numbers.

use super::arguments::{give_index, unsupported};
use super::characters::{digit, is_line_break, is_whitespace};
use super::numbers::split_sign;
use crate::machine::native::{Call, Native, Outcome};

pub(super) fn find(class: &str, method: &str) -> Option<Native> {
    Some(match (class, method) {
        ("internal.WhitespaceDelimiter", "runEnd(String,int,boolean)") => |call| {
            let wanted = call.boolean(2);
            run_end(call, &|c| is_whitespace(c) == wanted)
        },
        ("util.StringTokenizer", "runEnd(String,int,String,boolean)") => |call| {
            let delimiters = String::from_utf16_lossy(call.text(2)?);
            let wanted = call.boolean(3);
            run_end(call, &|c| delimiters.contains(c) == wanted)
        },
        ("util.ScannerInput", "lineEnd(String,int)") => {
            |call| run_end(call, &|c| !is_line_break(c))
        }
        ("io.BufferedReader", "lineEnd(String,int)") => {
            |call| run_end(call, &|c| c != '\n' && c != '\r')
        }
        ("util.Scanner", "plainWhole(String,int)") => {
            |call| call.give_string_or_null(plain_whole(&call.string(0)?, call.int(1) as u32))
        }
        ("util.Scanner", "plainReal(String,boolean)") => |call| {
            let plain = plain_real(&call.string(0)?, call.boolean(1))?;
            call.give_string_or_null(plain)
        },
        _ => return None,
    })
}

/// Where the run of characters that starts at the second argument ends in the first.
fn run_end(call: &mut Call, continues: &dyn Fn(char) -> bool) -> Outcome {
    let text = call.text(0)?;
    let from = call.place(1, text.len());
    let length: usize = char::decode_utf16(text[from..].iter().copied())
        .map(|decoded| decoded.unwrap_or(char::REPLACEMENT_CHARACTER))
        .take_while(|&c| continues(c))
        .map(char::len_utf16)
        .sum();
    call.charge(length);
    give_index(from + length)
}

fn plain_whole(token: &str, radix: u32) -> Option<String> {
    is_numeral(split_sign(token).1, radix).then(|| token.replace(',', ""))
}

fn plain_real(token: &str, only_finite: bool) -> Outcome<Option<String>> {
    let (_, size) = split_sign(token);
    if matches!(size, "NaN" | "Infinity" | "∞") {
        return Ok((!only_finite).then(|| token.replace('∞', "Infinity")));
    }
    if size.starts_with("0x") && size.contains('.') {
        return Err(unsupported("Reading a hexadecimal floating-point number"));
    }
    let (mantissa, exponent) = size.split_once(['e', 'E']).unwrap_or((size, "0"));
    let (whole, fraction) = mantissa.split_once('.').unwrap_or((mantissa, ""));
    let is_number = (whole.is_empty() || is_numeral(whole, 10))
        && (are_digits(fraction, 10) || fraction.is_empty() && !whole.is_empty())
        && are_digits(split_sign(exponent).1, 10);
    let in_ascii = |c| digit(c, 10).and_then(|value| char::from_digit(value, 10)).unwrap_or(c);
    Ok(is_number.then(|| token.chars().filter(|&c| c != ',').map(in_ascii).collect()))
}

/// Digits, which may be grouped in threes: `1,234`, but not `12,34` or `0,123`.
fn is_numeral(text: &str, radix: u32) -> bool {
    let Some((first, rest)) = text.split_once(',') else { return are_digits(text, radix) };
    are_digits(first, radix)
        && first.chars().count() <= 3
        && !first.starts_with('0')
        && rest.split(',').all(|group| group.chars().count() == 3 && are_digits(group, radix))
}

/// A decimal digit counts in any radix, so that `9` in binary is a number that cannot be parsed.
fn are_digits(text: &str, radix: u32) -> bool {
    !text.is_empty() && text.chars().all(|c| digit(c, radix.max(10)).is_some())
}
