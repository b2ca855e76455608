//! Small sets of choices, as links spell them and as controls name them.

use crate::{InputError, listed, quoted};

pub trait Keyword: Copy + PartialEq + 'static {
    const CHOICES: &'static [Self];

    /// The word that stands for this choice in links and saves.
    fn keyword(self) -> &'static str;

    /// What the page calls it.
    fn label(self) -> &'static str {
        self.keyword()
    }

    fn from_keyword(text: &str) -> Result<Self, InputError> {
        let mut choices = Self::CHOICES.iter().copied();
        choices.find(|choice| choice.keyword().eq_ignore_ascii_case(text.trim())).ok_or_else(|| {
            let keywords: Vec<&str> = Self::CHOICES.iter().map(|choice| choice.keyword()).collect();
            InputError(format!(
                "{} is not a choice. Use {}.",
                quoted(text),
                listed(&keywords, "or")
            ))
        })
    }
}

impl Keyword for bool {
    const CHOICES: &'static [Self] = &[true, false];

    fn keyword(self) -> &'static str {
        if self { "on" } else { "off" }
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
}
