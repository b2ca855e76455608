//! Reading what people type, and writing figures for them to read.

mod figures;
mod number;
pub(crate) mod paste;

pub(crate) use figures::*;
pub(crate) use number::whole_number;

/// Why typed text was refused. It displays as a sentence or two for the person who typed it.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct InputError(pub(crate) String);

/// A small set of choices, each with the one word that stands for it in links and saves.
pub(crate) trait Keyword: Copy + PartialEq + 'static {
    const CHOICES: &'static [Self];

    fn keyword(self) -> &'static str;

    fn from_keyword(text: &str) -> Result<Self, InputError> {
        let keywords: Vec<&str> = Self::CHOICES.iter().map(|c| c.keyword()).collect();
        Ok(Self::CHOICES[position_among(&keywords, text)?])
    }
}

impl Keyword for bool {
    const CHOICES: &'static [Self] = &[true, false];

    fn keyword(self) -> &'static str {
        if self { "on" } else { "off" }
    }
}

fn position_among(keywords: &[&str], text: &str) -> Result<usize, InputError> {
    let found = keywords.iter().position(|k| k.eq_ignore_ascii_case(text.trim()));
    found.ok_or_else(|| {
        let choices = listed(keywords, "or");
        InputError(format!("{} is not a choice. Use {choices}.", quoted(text)))
    })
}

/// The user's own text in quotation marks, cut short enough to sit in a message.
pub(crate) fn quoted(text: &str) -> String {
    const LONGEST: usize = 32;
    let text = text.trim();
    match text.char_indices().nth(LONGEST) {
        Some((cut, _)) => format!("“{}…”", &text[..cut]),
        None => format!("“{text}”"),
    }
}

/// `a`, `a and b`, `a, b and c`.
pub(crate) fn listed(items: &[impl AsRef<str>], conjunction: &str) -> String {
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
    fn keywords_ignore_case_and_spaces() {
        assert_eq!(bool::from_keyword(" OFF "), Ok(false));
    }

    #[test]
    fn an_unknown_keyword_lists_the_choices() {
        let error = bool::from_keyword("maybe").unwrap_err();
        assert_eq!(error.to_string(), "“maybe” is not a choice. Use on or off.");
    }

    #[test]
    fn long_quotations_are_cut_between_characters() {
        assert_eq!(quoted(&"é".repeat(99)), format!("“{}…”", "é".repeat(32)));
    }
}
