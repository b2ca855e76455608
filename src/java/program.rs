//! From files to a program.

use super::diagnostic::Diagnostic;
use super::source::{SourceFile, Sources, Span};

/// What came of compiling some files.
pub struct Compilation {
    /// None unless every diagnostic is a hint.
    pub program: Option<Program>,
    /// Errors, refusals and hints, in the order of the source.
    pub diagnostics: Vec<Diagnostic>,
    sources: Sources,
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
    Compilation { program: None, diagnostics: Vec::new(), sources: Sources::new(files) }
}

/// A compiled program. A copy is cheap, and any number of runs can share it.
#[derive(Clone)]
pub struct Program {}

/// One of the student's methods or constructors, which a run can call.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Method {
    /// What `getName` gives for its class.
    pub class: String,
    /// Its name, which is `<init>` for a constructor.
    pub name: String,
    /// Its parameters' types, as in the source: `int`, `List<Card>`.
    pub parameters: Vec<String>,
    /// Its result's type, or `void`.
    pub result: String,
    /// Whether it is called on an object, which is then its first argument.
    pub takes_object: bool,
    /// Its name in the source.
    pub span: Span,
}

impl Program {
    /// The classes that `java` could launch, in the order of the source, each with the span of its
    /// name. The `main` may be an instance method, and may take no arguments.
    pub fn main_classes(&self) -> Vec<(String, Span)> {
        Vec::new()
    }

    /// The methods and constructors of the student's classes, but for local and inner classes.
    pub fn methods(&self) -> &[Method] {
        &[]
    }
}
