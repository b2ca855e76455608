//! The languages that code is shown in.

use crate::Keyword;

/// Students write Java. The site itself is Rust, for those who ask.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Language {
    Java,
    Rust,
}

impl Keyword for Language {
    const CHOICES: &'static [Self] = &[Language::Java, Language::Rust];

    fn keyword(self) -> &'static str {
        match self {
            Language::Java => "Java",
            Language::Rust => "Rust",
        }
    }
}
