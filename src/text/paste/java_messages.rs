//! Text in a paste that Java wrote, and the student did not mean to print.

use super::pasted_lines::lines;
use crate::text::quoted;

/// The first word that passes the test, after the number of its line. A word may hold dots.
fn find_word(paste: &str, test: fn(&str) -> bool) -> Option<(usize, &str)> {
    lines(paste).find_map(|line| {
        let mut words = line.text.split([' ', ',', ':', '[', ']']);
        Some((line.number, words.find(|word| test(word))?))
    })
}

/// A sentence on the exception that stopped the program, if one did.
pub(crate) fn crash(paste: &str) -> Option<String> {
    let (line, class) = find_word(paste, |word| {
        word.starts_with("java.") && (word.ends_with("Exception") || word.ends_with("Error"))
    })?;
    let name = class.rsplit('.').next()?;
    Some(format!("The program crashed: line {line} reports {}.", quoted(name)))
}

/// A sentence on the first `Card@1b6d3586`. No other fault is worth naming until that is mended.
pub(crate) fn unprinted_object(paste: &str) -> Option<String> {
    let (line, word) = find_word(paste, |word| {
        word.split_once('@').is_some_and(|(class, hash)| {
            !class.is_empty()
                && hash.len() >= 6
                && hash.bytes().all(|byte| byte.is_ascii_hexdigit())
        })
    })?;
    Some(format!(
        "Line {line} has {}, which is how Java prints an array, or an object without toString(). \
         Use Arrays.toString, or give the class a toString method.",
        quoted(word)
    ))
}
