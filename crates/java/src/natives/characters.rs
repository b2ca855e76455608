//! What Unicode says of a character, in the version that JDK 25 follows.

use unicode_general_category::GeneralCategory::{self, *};
use unicode_general_category::get_general_category;

use super::arguments::{give, give_index, unsupported};
use crate::machine::native::{Call, Native, Outcome};

pub(super) fn find(method: &str) -> Option<Native> {
    Some(match method {
        "isDigit(int)" => |call| test(call, is_digit),
        "isLetter(int)" => |call| test(call, is_letter),
        "isLetterOrDigit(int)" => |call| test(call, |c| is_letter(c) || is_digit(c)),
        "isAlphabetic(int)" => |call| test(call, |c| c.is_alphabetic() && is_assigned(c)),
        "isUpperCase(int)" => |call| test(call, is_upper_case),
        "isLowerCase(int)" => |call| test(call, is_lower_case),
        "isWhitespace(int)" => |call| test(call, is_whitespace),
        "isSpaceChar(int)" => |call| test(call, is_space),
        "toUpperCase(int)" => |call| convert(call, to_upper_case),
        "toLowerCase(int)" => |call| convert(call, to_lower_case),
        "digit(int,int)" => |call| {
            let value = character(call).and_then(|c| digit(c, call.int(1) as u32));
            give_index(value.map(|value| value as usize))
        },
        "getNumericValue(int)" => numeric_value,
        _ => return None,
    })
}

fn character(call: &Call) -> Option<char> {
    char::from_u32(call.int(0) as u32)
}

fn test(call: &Call, property: fn(char) -> bool) -> Outcome {
    give(character(call).is_some_and(property))
}

fn convert(call: &Call, conversion: fn(char) -> char) -> Outcome {
    give(character(call).map_or(call.int(0), |c| conversion(c) as i32))
}

fn numeric_value(call: &mut Call) -> Outcome {
    let Some(c) = character(call) else { return give(-1) };
    match digit(c, 36) {
        Some(value) => give(value as i32),
        None if c.is_numeric() => Err(unsupported(&format!("`getNumericValue` of `{c}`"))),
        None => give(-1),
    }
}

pub(super) fn category(c: char) -> GeneralCategory {
    get_general_category(c)
}

/// Rust knows of characters that are newer than Java's Unicode.
fn is_assigned(c: char) -> bool {
    c.is_ascii() || category(c) != Unassigned
}

pub(super) fn has_javas_cases(c: char) -> bool {
    c.is_ascii() || c.to_uppercase().chain(c.to_lowercase()).all(is_assigned)
}

pub(super) fn is_digit(c: char) -> bool {
    category(c) == DecimalNumber
}

pub(super) fn is_letter(c: char) -> bool {
    matches!(
        category(c),
        UppercaseLetter | LowercaseLetter | TitlecaseLetter | ModifierLetter | OtherLetter
    )
}

pub(super) fn is_upper_case(c: char) -> bool {
    c.is_uppercase() && is_assigned(c)
}

pub(super) fn is_lower_case(c: char) -> bool {
    category(c) == LowercaseLetter || c.is_lowercase() && is_assigned(c)
}

fn is_space(c: char) -> bool {
    matches!(category(c), SpaceSeparator | LineSeparator | ParagraphSeparator)
}

pub(super) fn is_whitespace(c: char) -> bool {
    match c {
        '\t'..='\r' | '\x1c'..=' ' => true,
        // The spaces that do not break.
        '\u{a0}' | '\u{2007}' | '\u{202f}' => false,
        _ => !c.is_ascii() && is_space(c),
    }
}

pub(super) fn is_whitespace_unit(unit: u16) -> bool {
    char::from_u32(unit.into()).is_some_and(is_whitespace)
}

pub(super) fn is_line_break(c: char) -> bool {
    matches!(c, '\n' | '\r' | '\u{85}' | '\u{2028}' | '\u{2029}')
}

/// The value of a digit of any script, or of a Latin letter.
pub(super) fn digit(c: char, radix: u32) -> Option<u32> {
    let value = match c {
        '\0'..='\x7f' => c.to_digit(36)?,
        'Ａ'..='Ｚ' => c as u32 - 'Ａ' as u32 + 10,
        'ａ'..='ｚ' => c as u32 - 'ａ' as u32 + 10,
        // Every script's digits are a run from zero to nine.
        _ if is_digit(c) => ('\0'..c).rev().take_while(|&c| is_digit(c)).count() as u32 % 10,
        _ => return None,
    };
    ((2..=36).contains(&radix) && value < radix).then_some(value)
}

/// The capital that is a single character: `ß` has none.
pub(super) fn to_upper_case(c: char) -> char {
    let shifted = |distance| char::from_u32(c as u32 + distance).unwrap_or(c);
    match c {
        'ᾀ'..='ᾇ' | 'ᾐ'..='ᾗ' | 'ᾠ'..='ᾧ' => shifted(8),
        'ᾳ' | 'ῃ' | 'ῳ' => shifted(9),
        _ => single(c, c.to_uppercase()),
    }
}

pub(super) fn to_lower_case(c: char) -> char {
    if c == 'İ' { 'i' } else { single(c, c.to_lowercase()) }
}

fn single(original: char, mut converted: impl Iterator<Item = char>) -> char {
    match (converted.next(), converted.next()) {
        (Some(c), None) if has_javas_cases(original) => c,
        _ => original,
    }
}
