//! A [`Program`] written out as a Java method.

use std::fmt;

use text::Keyword;

use super::{
    ALPHABET, LoopCall,
    program::{Constant, Phase, Piece, Program, Statement},
};

/// A stretch of a line, and the index of the part that it spells if it spells one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CodeSpan {
    pub text: String,
    pub part: Option<usize>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CodeLine {
    pub depth: usize,
    pub spans: Vec<CodeSpan>,
}

pub fn java(program: &Program) -> Vec<CodeLine> {
    let plain = |text: &str| CodeSpan { text: text.into(), part: None };
    let part = |index: usize| CodeSpan { text: code(program, index), part: Some(index) };
    let statements = |depth: usize, first: Phase, end: usize| {
        (program.start_of(first)..end).map(move |index| {
            let is_closed = matches!(
                program.parts[index].statement,
                Statement::CountHit(_) | Statement::Nothing
            );
            CodeLine { depth, spans: vec![part(index), plain(if is_closed { "" } else { ";" })] }
        })
    };
    let [initialise, test, update, finish] =
        [Phase::Initialise, Phase::Test, Phase::Update, Phase::Finish]
            .map(|phase| program.start_of(phase));

    let (before, header, body_end) = if program.method.is_while() {
        (test, vec![plain("while ("), part(test), plain(") {")], finish)
    } else {
        let header = [
            plain("for ("),
            part(initialise),
            plain("; "),
            part(test),
            plain("; "),
            part(update),
            plain(") {"),
        ];
        (initialise, header.into(), update)
    };
    let mut lines =
        vec![CodeLine { depth: 0, spans: vec![plain("public void "), part(0), plain(" {")] }];
    lines.extend(statements(1, Phase::SetUp, before));
    lines.push(CodeLine { depth: 1, spans: header });
    lines.extend(statements(2, Phase::Body, body_end));
    lines.push(CodeLine { depth: 1, spans: vec![plain("}")] });
    lines.extend(statements(1, Phase::Finish, program.parts.len()));
    lines.push(CodeLine { depth: 0, spans: vec![plain("}")] });
    lines
}

/// The method in a class, with a `main` that makes the call.
pub fn whole_program(call: &LoopCall) -> String {
    let method: String =
        java(&Program::of(call)).iter().map(|line| format!("    {line}\n")).collect();
    let main = format!(
        "    public static void main(String[] args) {{\n        new FrootLoops().{};\n    }}",
        call.written()
    );
    format!("public class FrootLoops {{\n{method}\n{main}\n}}\n")
}

impl fmt::Display for CodeLine {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&"    ".repeat(self.depth))?;
        self.spans.iter().try_for_each(|span| f.write_str(&span.text))
    }
}

fn code(program: &Program, part: usize) -> String {
    match &program.parts[part].statement {
        Statement::Enter => {
            let parameters: Vec<String> =
                program.parameters.iter().map(|(name, _)| format!("int {name}")).collect();
            format!("{}({})", program.method.keyword(), parameters.join(", "))
        }
        Statement::DeclareAlphabet => format!("String alph = \"{ALPHABET}\""),
        Statement::Declare(variable, value) => format!("int {} = {value}", variable.name()),
        Statement::Compare(variable, comparison, bound) => {
            format!("{} {} {bound}", variable.name(), comparison.sign())
        }
        Statement::Add(variable, Constant::Literal(1)) => format!("{}++", variable.name()),
        Statement::Add(variable, amount) => format!("{} += {amount}", variable.name()),
        Statement::Nothing => "// nothing changes i".into(),
        Statement::DrawUpTo(highest) => format!("int draw = (int) (Math.random() * {highest}) + 1"),
        Statement::CountHit(val) => format!("if (draw == {val}) {{ hits++; }}"),
        Statement::Print(pieces) => {
            let pieces: Vec<String> = pieces.iter().map(Piece::to_string).collect();
            format!("System.out.println({})", pieces.join(" + "))
        }
    }
}

impl fmt::Display for Constant {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Constant::Literal(value) => value.fmt(f),
            Constant::Named(name, _) => f.write_str(name),
        }
    }
}

impl fmt::Display for Piece {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Piece::Text(text) => write!(f, "\"{text}\""),
            Piece::Constant(constant) => constant.fmt(f),
            Piece::Variable(variable) => f.write_str(variable.name()),
            Piece::AlphabetUpTo(end) => write!(f, "alph.substring(0, {})", end.name()),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{loops::Loop, random::Seed};

    fn text(call: &LoopCall) -> String {
        java(&Program::of(call)).iter().map(|line| format!("{line}\n")).collect()
    }

    #[test]
    fn the_five_listings_are_these_java_methods() {
        let methods: Vec<_> =
            Loop::CHOICES.iter().map(|&method| text(&LoopCall::sample(method, Seed(0)))).collect();
        assert_eq!(methods.join("\n"), include_str!("../../../../tests/fixtures/methods.java.txt"));
    }

    #[test]
    fn each_mistake_changes_one_line() {
        for &method in Loop::CHOICES {
            let right = LoopCall::sample(method, Seed(0));
            for &mistake in method.mistakes() {
                let (right, wrong) = (text(&right), text(&right.with_mistakes(&[mistake])));
                assert_eq!(
                    right.lines().zip(wrong.lines()).filter(|(a, b)| a != b).count(),
                    1,
                    "{wrong}"
                );
            }
        }
    }

    #[test]
    fn every_part_is_spelled_once() {
        for &method in Loop::CHOICES {
            let program = Program::of(&LoopCall::sample(method, Seed(0)));
            let mut parts: Vec<_> = java(&program)
                .into_iter()
                .flat_map(|line| line.spans)
                .filter_map(|span| span.part)
                .collect();
            parts.sort_unstable();
            assert!(parts.into_iter().eq(0..program.parts.len()));
        }
    }
}
