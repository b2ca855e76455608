//! A compiler and machine for course Java.
//!
//! ```
//! # mod loops_and_luck { pub use java; }
//! use loops_and_luck::java::{Options, Run, SourceFile, Status, Stream, compile};
//!
//! let source = SourceFile::new("Main.java", "void main() { IO.println(6 * 7); }");
//! let program = compile(vec![source]).program.expect("it compiles");
//! let mut run = Run::new(&program, Options::default());
//! run.start_main("Main", &[]).expect("it has a main");
//! while run.resume(1_000_000) == Status::Paused {}
//! assert_eq!(run.take_output().text(Stream::Out), "42\n");
//! ```

#![warn(missing_docs)]

mod anatomy;
mod assistance;
mod check;
mod compilation;
mod compile;
mod diagnostic;
mod flow;
mod folder;
mod hints;
mod instruction_set;
mod machine;
mod natives;
mod run;
mod salvage;
mod source;
mod syntax;

pub use anatomy::{Anatomy, Callee, DeclaredClass, DeclaredField, DeclaredMethod, Fact, FactKind};
pub use assistance::{
    Description, NameKind, RenameError, completions, explain, is_expression, rename,
};
pub use check::library_has_class;
pub use compilation::{Compilation, compile};
pub use diagnostic::{Diagnostic, DiagnosticCode, Fix, Severity, TextEdit};
pub use folder::{Folder, FolderEntry, RunnableClass};
pub use instruction_set::code::StepKind;
pub use instruction_set::entries::Method;
pub use machine::arguments::Argument;
pub use machine::findings::{Bar, Chart, Comparison, FailedTrial, Symptom};
pub use machine::host::{Host, SeededHost};
pub use machine::output::{Line, Output, Stream};
pub use machine::test_reports::{Test, TestResult, TestVerdict};
pub use machine::uncaught::Uncaught;
pub use machine::view::{
    Contents, Frame, Index, Invocation, Mark, Object, ObjectId, Part, Shown, Value, Variable, View,
};
pub use run::{Direction, Options, Program, Run, RunningLoop, StartError, Status};
pub use salvage::{Gap, GapExtent, Salvage, salvage};
pub use source::{FileId, SourceFile, Span};
pub use syntax::members::{Member, MemberKind, blank_out, token_spans};
