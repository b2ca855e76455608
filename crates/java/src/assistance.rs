//! What an editor asks about code that need not compile: what could be typed at a place, what a
//! name means, and how to rename it.

use crate::check::Checker;
use crate::check::survey::{Meaning, Survey};
use crate::compilation::exceeded_limit;
use crate::diagnostic::{DiagnosticCode, TextEdit};
use crate::source::{FileId, SourceFile, Sources, Span};
use crate::syntax::{self, tree::CARET};

/// A variable, a member, a class or a package.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Description {
    /// Which of those it is.
    pub kind: NameKind,
    /// Its simple name.
    pub name: String,
    /// Its type or its result, with the type arguments that it has at this place. A class has its
    /// keyword, if it has been loaded.
    pub ty: String,
    /// A method's, each as `int index`.
    pub parameters: Vec<String>,
    /// The binary name of a member's class, or the package of a class.
    pub owner: String,
    /// The name in its declaration, if that is in these files.
    pub declaration: Option<Span>,
    /// What a class needs before it can be named.
    pub import: Option<TextEdit>,
}

/// What a [`Description`] is of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NameKind {
    /// A local variable or a parameter.
    Variable,
    /// A field, an enum's constant, or an array's `length`.
    Field,
    /// A method.
    Method,
    /// A class, an interface, an enum or a record.
    Class,
    /// A package.
    Package,
}

impl Description {
    pub(crate) fn new(kind: NameKind, name: &str, owner: &str) -> Self {
        Self {
            kind,
            name: name.into(),
            ty: String::new(),
            parameters: Vec::new(),
            owner: owner.into(),
            declaration: None,
            import: None,
        }
    }
}

/// Why a name was not changed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum RenameError {
    /// There is no variable or class of the student's at that place.
    #[error("Only your own variables and classes can be renamed.")]
    NotRenamable,
    /// The new name is a keyword, or no name at all.
    #[error("A name has letters and digits, starts with a letter, and is not a word of Java's.")]
    NotAName,
    /// An error stands in the way of telling what one use of the name means.
    #[error("An error hides what one use of this name means. Mend that first.")]
    Unreadable,
    /// With the new name, some name would mean another thing.
    #[error("That name is taken: with it, the program would not mean the same.")]
    Taken,
}

/// What could stand in place of a word, which may be empty. The nearest come first, and none has
/// a `declaration`. Nothing is offered in a comment or a string, or for a name being declared.
pub fn completions(mut files: Vec<SourceFile>, word: Span) -> Vec<Description> {
    let file = files.get_mut(word.file.0 as usize);
    let Some(file) = file.filter(|file| file.text.get(word.range()).is_some()) else {
        return Vec::new();
    };
    file.text.replace_range(word.range(), CARET);
    let caret = Span { end: word.start + CARET.len() as u32, ..word };
    if !syntax::spans_of_name(word.file, &file.text, CARET).contains(&caret) {
        return Vec::new();
    }
    let mut offered = survey(files, Some(caret)).1.offered.unwrap_or_default();
    // Their spans are those of the text with the caret in it.
    offered.iter_mut().for_each(|offer| offer.declaration = None);
    offered
}

/// The name that holds or touches a place, and what it means.
pub fn explain(files: Vec<SourceFile>, place: Span) -> Option<(Span, Description)> {
    let (checker, survey) = survey(files, Some(place));
    let (span, meaning) = survey.mentions.iter().rfind(|(span, _)| span.holds(place))?;
    Some((*span, checker.description(meaning)))
}

/// The edits, in the order of the source, that give the variable or the class at a place a new
/// name. The result is checked again, so that no name comes to mean something else.
pub fn rename(
    files: Vec<SourceFile>,
    place: Span,
    name: &str,
) -> Result<Vec<TextEdit>, RenameError> {
    let (checker, before) = survey(files.clone(), None);
    let named = before.mentions.iter().rfind(|(span, _)| span.holds(place));
    let (span, meaning) = named.ok_or(RenameError::NotRenamable)?;
    let declaration = checker.declaration_of(meaning);
    let declaration = declaration.filter(|_| !matches!(meaning, Meaning::Method(..)));
    let declaration = declaration.ok_or(RenameError::NotRenamable)?;
    if !syntax::is_name(name) {
        return Err(RenameError::NotAName);
    }
    let old_name = checker.sources.text(*span);
    let mut uses = Vec::new();
    for (id, file) in checker.sources.student_files().zip(&files) {
        let is_broken = || {
            checker.diagnostics.iter().any(|fault| fault.span.file == id)
                || syntax::parse(id, file).is_err()
        };
        for span in syntax::spans_of_name(id, &file.text, old_name) {
            match declaration_at(&checker, &before, span) {
                Some(own) if own == Some(declaration) => uses.push(span),
                None if is_broken() => return Err(RenameError::Unreadable),
                _ => {}
            }
        }
    }
    let errors = checker.diagnostics.len();
    if !means_the_same(files, &uses, declaration, name, errors) {
        return Err(RenameError::Taken);
    }
    Ok(uses.into_iter().map(|span| TextEdit { span, text: name.into() }).collect())
}

/// Whether, once the uses have the new name, they and no others lead to the declaration.
fn means_the_same(
    mut files: Vec<SourceFile>,
    uses: &[Span],
    declaration: Span,
    name: &str,
    errors: usize,
) -> bool {
    let moved = |span: Span| {
        let earlier =
            uses.iter().filter(|other| other.file == span.file && other.end <= span.start);
        let start = earlier
            .fold(span.start, |start, other| start + name.len() as u32 - (other.end - other.start));
        Span { start, end: start + name.len() as u32, ..span }
    };
    for span in uses.iter().rev() {
        files[span.file.0 as usize].text.replace_range(span.range(), name);
    }
    let (checker, after) = survey(files, None);
    let declaration = Some(Some(moved(declaration)));
    let mut now = Vec::new();
    for id in checker.sources.student_files() {
        now.extend(syntax::spans_of_name(id, &checker.sources.file(id).text, name));
    }
    now.retain(|&span| declaration_at(&checker, &after, span) == declaration);
    // A public class takes its file's name along, which is for the editor to do.
    let faults = checker.diagnostics.iter();
    faults.filter(|fault| fault.code != DiagnosticCode::WrongFileName).count() <= errors
        && now.into_iter().eq(uses.iter().map(|&span| moved(span)))
}

/// None if the checker never came to the name, and `Some(None)` if it is the library's.
fn declaration_at(checker: &Checker, survey: &Survey, name: Span) -> Option<Option<Span>> {
    let (_, meaning) = survey.mentions.iter().rfind(|(span, _)| *span == name)?;
    Some(checker.declaration_of(meaning))
}

/// Whether the text is one expression, and not a statement or anything else.
pub fn is_expression(text: &str) -> bool {
    syntax::is_expression(FileId::default(), &SourceFile::new("", text))
}

/// A program that is too large to compile has nothing surveyed.
fn survey(mut files: Vec<SourceFile>, focus: Option<Span>) -> (Checker, Survey) {
    if exceeded_limit(&files).is_some() {
        files.clear();
    }
    let sources = Sources::new(files);
    let units = sources.student_files().map(|id| syntax::parse_leniently(id, sources.file(id)));
    let units = units.collect();
    Checker::survey(sources, units, focus)
}
