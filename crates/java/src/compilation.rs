//! From files to a program.

use std::rc::Rc;

use super::anatomy::Anatomy;
use super::check::Checker;
use super::diagnostic::{Diagnostic, DiagnosticCode};
use super::instruction_set::code::Code;
use super::run::Program;
use super::salvage::Gap;
use super::source::{FileId, SourceFile, Sources, Span};
use super::syntax;
use super::syntax::tree::Unit;

const FILE_LIMIT: usize = 100;
const SOURCE_LIMIT: usize = 1 << 20;

/// What came of compiling some files.
pub struct Compilation {
    /// None unless every diagnostic is a hint.
    pub program: Option<Program>,
    /// Errors, refusals and hints, in the order of the source.
    pub diagnostics: Vec<Diagnostic>,
    sources: Rc<Sources>,
}

impl Compilation {
    /// The file that a span lies in.
    pub fn file(&self, span: Span) -> &SourceFile {
        self.sources.file(span.file)
    }

    /// The line on which a span starts, counted from 1.
    pub fn line(&self, span: Span) -> u32 {
        self.sources.line(span)
    }
}

/// Compiles a program's files together.
pub fn compile(files: Vec<SourceFile>) -> Compilation {
    compile_looking(files, &[], |_| {})
}

/// The bodies that are among the gaps refuse to run.
pub(crate) fn compile_with_gaps(files: Vec<SourceFile>, gaps: &[Gap]) -> (Compilation, Anatomy) {
    let mut anatomy = Anatomy::default();
    (compile_looking(files, gaps, |checker| anatomy = Anatomy::of(checker)), anatomy)
}

/// `look` sees the checked program, if it compiles.
fn compile_looking(
    files: Vec<SourceFile>,
    gaps: &[Gap],
    look: impl FnOnce(&Checker),
) -> Compilation {
    let limit = exceeded_limit(&files);
    let sources = Sources::new(files);
    let (code, mut diagnostics, sources) = match limit.map_or_else(|| parse(&sources), Err) {
        Ok(units) => {
            let refusals = gaps.iter().map(|gap| (gap.span, gap.sentence.clone())).collect();
            let mut checker = Checker::check(sources, units, refusals);
            let code = generate(&mut checker).inspect(|_| look(&checker));
            (code, checker.diagnostics, Rc::new(checker.sources))
        }
        Err(diagnostics) => (None, diagnostics, Rc::new(sources)),
    };
    diagnostics.sort_by_key(|diagnostic| (diagnostic.span.file, diagnostic.span.start));
    let program = code.map(|code| Program::new(Code { sources: sources.clone(), ..code }));
    Compilation { program, diagnostics, sources }
}

/// Points at the first file that is one too many, or takes the program over its size.
pub(crate) fn exceeded_limit(files: &[SourceFile]) -> Option<Vec<Diagnostic>> {
    let mut size = 0;
    files.iter().enumerate().find_map(|(index, file)| {
        size += file.text.len();
        let limit = match index {
            FILE_LIMIT => format!("{FILE_LIMIT} files"),
            _ if size > SOURCE_LIMIT => format!("{} MB of source", SOURCE_LIMIT >> 20),
            _ => return None,
        };
        let message = format!(
            "`{}` takes the program past {limit}, which is the limit here.",
            file.base_name()
        );
        let span = Span { file: FileId(index as u32), ..Span::default() };
        Some(vec![Diagnostic::new(DiagnosticCode::LimitExceeded, span, message)])
    })
}

fn parse(sources: &Sources) -> Result<Vec<Unit>, Vec<Diagnostic>> {
    let mut units = Vec::new();
    let mut errors = Vec::new();
    for file in sources.student_files() {
        match syntax::parse(file, sources.file(file)) {
            Ok(unit) => units.push(unit),
            Err(diagnostics) => errors.extend(diagnostics),
        }
    }
    if errors.is_empty() { Ok(units) } else { Err(errors) }
}

/// The stages after the checker, each of which runs only if nothing has been reported.
fn generate(checker: &mut Checker) -> Option<Code> {
    if checker.diagnostics.is_empty() {
        checker.diagnostics = super::flow::check(checker);
    }
    if !checker.diagnostics.is_empty() {
        return None;
    }
    let code = super::compile::compile(checker);
    if !checker.diagnostics.is_empty() {
        return None;
    }
    checker.diagnostics = super::hints::find(checker, &code.entries.mains);
    Some(code)
}
