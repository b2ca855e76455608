//! The parts of messages about what someone typed.

/// Why typed text was refused. It displays as a sentence or two for the person who typed it.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct InputError(#[doc(hidden)] pub String);

/// The user's own text in quotation marks, cut short enough to sit in a message.
pub fn quoted(text: &str) -> String {
    const LONGEST: usize = 32;
    format!("“{}”", cut_short(text.trim(), LONGEST))
}

/// With an ellipsis in place of whatever follows so many characters.
pub fn cut_short(text: &str, longest: usize) -> String {
    match text.char_indices().nth(longest) {
        Some((cut, _)) => format!("{}…", &text[..cut]),
        None => text.to_owned(),
    }
}

/// `a`, `a and b`, `a, b and c`.
pub fn listed(items: &[impl AsRef<str>], conjunction: &str) -> String {
    let items: Vec<&str> = items.iter().map(AsRef::as_ref).collect();
    match items.as_slice() {
        [most @ .., last] if !most.is_empty() => {
            format!("{} {conjunction} {last}", most.join(", "))
        }
        _ => items.concat(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn long_quotations_are_cut_between_characters() {
        assert_eq!(quoted(&"é".repeat(99)), format!("“{}…”", "é".repeat(32)));
    }
}
