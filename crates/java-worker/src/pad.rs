//! The code pad. Its lines are the body of a method, which is run from its start for each new line.
//! With the same draws, times and input, the earlier lines do again just what they did.

use grader::DRIVER;
use java::{
    Compilation, Contents, Diagnostic, DiagnosticCode, Frame, Severity, SourceFile, Span, StepKind,
    Value, View,
};
use java_protocol::{PadOutcome, RunEnding};
use project::{
    File, Project,
    code::{package, without_comments},
};

use crate::workings::shortened;

/// What the drawing calls its frame.
pub(super) const PAD_FRAME: &str = "Code pad";
const LONGEST_VALUE: usize = 300;

#[derive(Clone, Copy, PartialEq)]
enum Form {
    Import,
    Statement,
    /// An expression, whose value is shown.
    Value,
}

struct Line {
    code: String,
    form: Form,
    /// Where it begins in the driver's text.
    start: usize,
}

pub(super) struct Pad {
    package: Option<String>,
    /// A file without a class, to which the lines are added so that they can call its methods.
    host: Option<File>,
    lines: Vec<Line>,
}

impl Pad {
    pub(super) fn of(project: &Project, host: Option<usize>) -> Pad {
        let line = |typed: &str| {
            let code = without_comments(typed).trim().trim_end_matches(';').to_owned();
            let form = match code.split_whitespace().next() {
                Some("import") => Form::Import,
                _ if java::is_expression(&code) => Form::Value,
                _ => Form::Statement,
            };
            Line { code, form, start: 0 }
        };
        let mut java_files = project.files.iter().filter(|file| file.is_java());
        let is_named =
            |file: &&File| project.call.contains(file.base_name().trim_end_matches(".java"));
        let home = java_files.clone().find(is_named).or_else(|| java_files.next());
        Pad {
            package: home.and_then(|file| package(&file.text)),
            host: host.map(|index| project.files[index].clone()),
            lines: project.pad_lines().map(line).collect(),
        }
    }

    /// A file whose method [`DRIVER`] runs the lines, and prints the value of each that has one.
    pub(super) fn driver(&mut self) -> SourceFile {
        let (name, mut text, ending) = match &self.host {
            // Such a file has the usual packages without importing them.
            Some(host) => (host.name.clone(), format!("{}\n", host.text), "}"),
            None => (format!("{DRIVER}.java"), self.start_of_class(), "} }"),
        };
        text += &format!("void {DRIVER}() throws Throwable {{\n");
        for (index, Line { code, form, start }) in self.lines.iter_mut().enumerate() {
            let written = match form {
                Form::Import => continue,
                // After a loop that never ends, even an empty statement is an error.
                Form::Statement if is_loop_with_braces(code) => format!("{code}\n"),
                Form::Statement => format!("{code};\n"),
                // In an array, any value can be shown by one call, and so can another array.
                Form::Value => format!(
                    "Object $value{index} = {code};
                     String $shown{index} = java.util.Arrays.deepToString(new Object[] {{ $value{index} }});
                     System.out.println($shown{index}.substring(1, $shown{index}.length() - 1));\n"
                ),
            };
            *start = text.len();
            text += &written;
        }
        SourceFile::new(name, text + ending)
    }

    fn start_of_class(&mut self) -> String {
        let mut text =
            self.package.as_ref().map_or(String::new(), |name| format!("package {name};"));
        for line in self.lines.iter_mut().filter(|line| line.form == Form::Import) {
            line.start = text.len();
            text += &format!("{};\n", line.code);
        }
        text + &format!("import java.util.*; class {DRIVER} {{ ")
    }

    /// Whether a span is in what was written for the pad, and not in the student's files.
    pub(super) fn holds(&self, compilation: &Compilation, span: Span) -> bool {
        let name = &compilation.file(span).name;
        match &self.host {
            Some(host) => *name == host.name && span.start as usize > host.text.len(),
            None => name.starts_with(DRIVER),
        }
    }

    fn line_at(&self, span: Span) -> usize {
        let begun = (0..self.lines.len()).filter(|&at| self.lines[at].start <= span.start as usize);
        begun.max_by_key(|&at| self.lines[at].start).unwrap_or_default()
    }

    /// Only the compiler can tell which calls give nothing. Says whether any were found.
    pub(super) fn learn_from(&mut self, compilation: &Compilation) -> bool {
        let mut has_learnt = false;
        for fault in &compilation.diagnostics {
            if fault.code == DiagnosticCode::VoidAssigned && self.holds(compilation, fault.span) {
                let at = self.line_at(fault.span);
                has_learnt |= self.lines[at].form == Form::Value;
                self.lines[at].form = Form::Statement;
            }
        }
        has_learnt
    }

    /// Each line's first error.
    pub(super) fn errors(&self, compilation: &Compilation) -> Vec<PadOutcome> {
        let mut outcomes = vec![PadOutcome::NotRun; self.lines.len()];
        for fault in compilation.diagnostics.iter().rev() {
            if fault.severity != Severity::Hint && self.holds(compilation, fault.span) {
                outcomes[self.line_at(fault.span)] = PadOutcome::Failed(own_words(fault));
            }
        }
        outcomes
    }

    /// Takes the view of the last step that matters.
    pub(super) fn outcomes(&self, view: Option<&View>, ending: &RunEnding) -> Vec<PadOutcome> {
        let main = view.and_then(|view| view.frames.first()).filter(|frame| is_pads(frame));
        let is_at_the_end = main.is_some()
            && view.is_some_and(|view| view.frames.len() == 1 && view.kind == StepKind::Return);
        let failure = match ending {
            _ if is_at_the_end => None,
            RunEnding::Finished { .. } if view.is_none() => None,
            RunEnding::Finished { .. } => Some("It ended the program."),
            RunEnding::Threw { problem, .. } => Some(&*problem.message),
            RunEnding::Unsupported(sentence) => Some(&**sentence),
            RunEnding::Stopped(_)
            | RunEnding::Repeated
            | RunEnding::NotCompiled
            | RunEnding::NothingToRun => Some("It was stopped."),
        };
        let reached = main.map_or(self.lines.len() - 1, |main| self.line_at(main.span));
        let outcome = |index: usize| match failure {
            Some(why) if index == reached => PadOutcome::Failed(why.into()),
            Some(_) if index > reached => PadOutcome::NotRun,
            _ => PadOutcome::Done(view.and_then(|view| value_of_line(view, index))),
        };
        (0..self.lines.len()).map(outcome).collect()
    }
}

fn is_loop_with_braces(code: &str) -> bool {
    matches!(code.split([' ', '(']).next(), Some("while" | "for")) && code.ends_with('}')
}

/// Less any advice that is about the text around the lines, which the student cannot see.
fn own_words(fault: &Diagnostic) -> String {
    match fault.code {
        DiagnosticCode::DuplicateDeclaration => {
            "That name is taken: leave the type out to give it a new value, or choose another."
                .into()
        }
        DiagnosticCode::UnbalancedBraces | DiagnosticCode::UnexpectedEndOfFile => {
            "Each `{` needs its `}` on the same line.".into()
        }
        _ => fault.message.replace("at the top of the file", "as a line of its own"),
    }
}

/// As Java would write it, if it can, and otherwise as it prints.
fn value_of_line(view: &View, line: usize) -> Option<String> {
    let object = |name: &str| {
        let name = format!("${name}{line}");
        match view.frames.first()?.variables.iter().find(|own| own.name == name)?.value {
            Value::Object(id) => view.objects.get(&id),
            _ => None,
        }
    };
    let Contents::Text(shown) = &object("shown")?.contents else { return None };
    let text = match object("value").map(|value| (&*value.class, &value.contents)) {
        Some((_, Contents::Boxed(value))) => value.to_string(),
        Some(("String", Contents::Text(text))) => format!("{text:?}"),
        _ => shown[1..].strip_suffix(']').unwrap_or(&shown[1..]).to_owned(),
    };
    Some(shortened(&text, LONGEST_VALUE))
}

fn is_pads(frame: &Frame) -> bool {
    frame.method.ends_with(DRIVER)
}

/// Makes the driver's frame the pad's, with only the variables that its lines declare.
pub(super) fn dress(view: &mut View) {
    if let Some(main) = view.frames.first_mut().filter(|frame| is_pads(frame)) {
        main.method = PAD_FRAME.into();
        main.variables.retain(|variable| !variable.name.starts_with('$'));
    }
}
