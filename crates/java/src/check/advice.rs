//! The sentence that ends an error, and the fix that goes with it.

use super::Checker;
use super::scope::File;
use crate::diagnostic::{Diagnostic, DiagnosticCode, Fix, TextEdit};
use crate::source::Span;

#[derive(Default)]
pub(super) struct Advice {
    /// It starts with a space, unless it is empty.
    sentence: String,
    fix: Option<Fix>,
}

impl Advice {
    pub(super) fn new(sentence: String, fix: Option<Fix>) -> Self {
        Self { sentence, fix }
    }

    pub(super) fn without_fix(sentence: String) -> Self {
        Self::new(sentence, None)
    }

    pub(super) fn is_empty(&self) -> bool {
        self.sentence.is_empty()
    }

    /// An error that says what is wrong, and then gives this advice.
    pub(super) fn into_error(self, code: DiagnosticCode, span: Span, fault: String) -> Diagnostic {
        Diagnostic::new(code, span, fault + &self.sentence).with_fix(self.fix)
    }
}

impl Checker {
    /// Offers the name nearest to the misspelt one at `span`, if any is near.
    pub(super) fn did_you_mean<'a>(
        &self,
        written: &str,
        span: Span,
        names: impl IntoIterator<Item = &'a str>,
    ) -> Advice {
        let Some(name) = nearest(written, names) else { return Advice::default() };
        Advice::new(format!(" Did you mean `{name}`?"), self.replacement(span, written, name))
    }

    /// None if the source spells `old` some other way there, as with a comment inside a path.
    pub(super) fn replacement(&self, span: Span, old: &str, new: &str) -> Option<Fix> {
        (self.sources.text(span) == old).then(|| Fix::replace(span, new))
    }

    pub(super) fn advice_to_import(&self, package: &str, class: &str, file: &File) -> Advice {
        let class = format!("{package}.{class}");
        let TextEdit { span, text } = self.import_edit(&class, file);
        let fix = Fix::new(format!("Import `{class}`"), span, text);
        Advice::new(format!(" Add `import {class};` at the top of the file."), Some(fix))
    }

    pub(super) fn import_edit(&self, class: &str, file: &File) -> TextEdit {
        let import = format!("import {class};");
        let source = &self.sources.file(file.id).text;
        let line_end = if source.contains("\r\n") { "\r\n" } else { "\n" };
        let (span, text) = match file.package_semicolon {
            Some(semicolon) => (semicolon.after(), format!("{line_end}{import}")),
            None => {
                // A byte order mark has to stay first.
                let start = (source.len() - source.trim_start_matches('\u{feff}').len()) as u32;
                (Span { file: file.id, start, end: start }, format!("{import}{line_end}"))
            }
        };
        TextEdit { span, text }
    }
}

fn nearest<'a>(written: &str, names: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    const LONGEST_COMPARED: usize = 100;
    if written.len() > LONGEST_COMPARED {
        return None;
    }
    let lower = written.to_lowercase();
    let slips = (written.len() / 3).min(2);
    let near = names
        .into_iter()
        .filter(|name| *name != written && name.len().abs_diff(written.len()) <= slips)
        .map(|name| (strsim::osa_distance(&lower, &name.to_lowercase()), name))
        .filter(|&(distance, _)| distance <= slips);
    near.min().map(|(_, name)| name)
}
