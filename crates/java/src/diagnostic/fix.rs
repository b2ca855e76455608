//! Changes to the source that do what a message advises.

use crate::source::Span;

/// The one cure that a message spells out. Other mistakes may remain once it is applied.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Fix {
    /// A few words for a button, with code between backticks.
    pub label: String,
    /// In the order of the source. They do not overlap, and their spans are those of the text as
    /// it was compiled, so apply the last one first.
    pub edits: Vec<TextEdit>,
}

/// New text for a stretch of a file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TextEdit {
    /// What goes. It is empty if the text is only inserted.
    pub span: Span,
    /// What takes its place.
    pub text: String,
}

impl Fix {
    pub(crate) fn new(label: String, span: Span, text: impl Into<String>) -> Self {
        Self { label, edits: vec![TextEdit { span, text: text.into() }] }
    }

    pub(crate) fn replace(span: Span, text: &str) -> Self {
        Self::new(format!("Change to `{text}`"), span, text)
    }

    pub(crate) fn insert_after(span: Span, text: &str) -> Self {
        Self::new(format!("Add `{text}`"), span.after(), text)
    }
}
