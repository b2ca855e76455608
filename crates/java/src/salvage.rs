//! Compiling what can be compiled of a program that has errors.

use crate::anatomy::Anatomy;
use crate::compilation::{Compilation, compile_with_gaps};
use crate::diagnostic::{Diagnostic, DiagnosticCode, Severity};
use crate::source::{FileId, SourceFile, Span};
use crate::syntax::members::{Member, MemberKind, blank_out};

/// Each round finds the errors that those of the round before had hidden.
const MOST_ROUNDS: usize = 12;

/// A program, less the parts that do not compile.
#[non_exhaustive]
pub struct Salvage {
    /// Of what is left. Every span and line is where it was. It has no program if nothing helped.
    pub compilation: Compilation,
    /// What was left out, in the order in which it was found.
    pub gaps: Vec<Gap>,
    /// Of what is left.
    pub anatomy: Anatomy,
}

/// A part of a program that was left out.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Gap {
    /// How much it is.
    pub extent: GapExtent,
    /// Where it was.
    pub span: Span,
    /// Its first error or refusal.
    pub cause: Diagnostic,
    /// The cause's file, line and message. A run that comes to the gap is refused with this.
    pub sentence: String,
}

/// How much a [`Gap`] leaves out.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum GapExtent {
    /// Only the file's name, which was not that of its public class.
    FileName,
    /// The body of the method of this name, which can still be called.
    Body(String),
    /// An import, a field, a method or a class. What names it has errors in its turn.
    Declaration,
    /// All of the file.
    File,
}

/// Compiles the files, leaving out the least that holds each error. With none it compiles once.
pub fn salvage(mut files: Vec<SourceFile>) -> Salvage {
    let mut gaps = Vec::new();
    let mut round = 1;
    loop {
        let (compilation, anatomy) = compile_with_gaps(files.clone(), &gaps);
        let causes = compilation.diagnostics.iter().filter(|own| own.severity != Severity::Hint);
        let is_hopeless = causes.clone().any(|cause| {
            cause.span.is_implied() && cause.severity == Severity::Limit
                || cause.span.file.0 as usize >= files.len()
        });
        if compilation.program.is_some() || is_hopeless || round == MOST_ROUNDS {
            return Salvage { compilation, gaps, anatomy };
        }
        let mut found = Vec::<Gap>::new();
        for cause in causes {
            if !found.iter().any(|gap| gap.span.holds(cause.span)) {
                found.push(gap_around(cause, &compilation, &gaps));
            }
        }
        for gap in &found {
            leave_out(&mut files[gap.span.file.0 as usize], gap);
        }
        gaps.extend(found);
        round += 1;
    }
}

fn gap_around(cause: &Diagnostic, compilation: &Compilation, earlier: &[Gap]) -> Gap {
    let file = compilation.file(cause.span);
    let (extent, span) = if cause.code == DiagnosticCode::WrongFileName {
        (GapExtent::FileName, cause.span)
    } else {
        least_around(cause.span, &file.text, earlier)
            .unwrap_or((GapExtent::File, whole(cause.span.file, &file.text)))
    };
    let sentence = format!("{}:{} {}", file.name, compilation.line(cause.span), cause.message);
    Gap { extent, span, cause: cause.clone(), sentence }
}

fn least_around(place: Span, text: &str, earlier: &[Gap]) -> Option<(GapExtent, Span)> {
    let members = Member::all_in(place.file, text)?;
    let member = members.iter().flat_map(Member::and_inner).rfind(|own| own.span.holds(place))?;
    let is_untried = |body: &Span| !earlier.iter().any(|gap| gap.span == *body);
    Some(match (member.kind, member.body.filter(is_untried)) {
        (MemberKind::Method, Some(body)) if body.holds(place) => {
            (GapExtent::Body(member.name.clone()), body)
        }
        _ => (GapExtent::Declaration, member.span),
    })
}

fn whole(file: FileId, text: &str) -> Span {
    Span { file, start: 0, end: text.len() as u32 }
}

fn leave_out(file: &mut SourceFile, gap: &Gap) {
    let range = gap.span.range();
    match gap.extent {
        GapExtent::FileName => file.name = format!("{}.java", &file.text[range]),
        GapExtent::Body(_) => blank_out(&mut file.text, range.start + 1..range.end - 1),
        GapExtent::Declaration | GapExtent::File => blank_out(&mut file.text, range),
    }
}
