//! The slips that a student might make in a solution, one at a time.

use std::ops::Range;

use java::{FactKind, Span, token_spans};

use crate::bench::Bench;

const SWAPS: [(&str, &[&str]); 27] = [
    ("<", &["<=", ">"]),
    ("<=", &["<"]),
    (">", &[">=", "<"]),
    (">=", &[">"]),
    ("==", &["!=", ">"]),
    ("!=", &["=="]),
    ("&&", &["||", "&& false &&"]),
    ("||", &["&&", "|| false &&"]),
    ("+", &["-"]),
    ("-", &["+"]),
    ("*", &["+"]),
    ("/", &["*"]),
    ("%", &["/"]),
    ("+=", &["-=", "="]),
    ("-=", &["+="]),
    ("*=", &["+="]),
    ("++", &["--"]),
    ("--", &["++"]),
    ("!", &[""]),
    ("true", &["false"]),
    ("false", &["true"]),
    ("break", &["continue"]),
    ("min", &["max"]),
    ("max", &["min"]),
    ("indexOf", &["lastIndexOf"]),
    ("equalsIgnoreCase", &["equals"]),
    ("toLowerCase", &["toString"]),
];

pub(super) struct Change {
    /// In the solution as it was compiled.
    pub span: Span,
    pub text: String,
}

/// Some do not compile. In the order of the source.
pub(super) fn changes(bench: &Bench) -> Vec<Change> {
    let mut changes = Vec::new();
    for file in bench.work_files() {
        let text = &bench.compilation().file(Span { file, ..Span::default() }).text;
        for span in token_spans(file, text) {
            if bench.anatomy().method_at(span).is_some() && !is_of_a_type(text, span.range()) {
                let others = neighbours(&text[span.range()]);
                changes.extend(others.into_iter().map(|text| Change { span, text }));
            }
        }
        let facts = bench.anatomy().facts_in(Span { file, start: 0, end: text.len() as u32 });
        for fact in facts {
            match fact.kind {
                FactKind::Effect if bench.text(fact.span).ends_with(';') => {
                    changes.push(Change { span: fact.span, text: ";".into() });
                }
                FactKind::Decision => {
                    changes.extend(
                        ["false", "true"].map(|own| Change { span: fact.span, text: own.into() }),
                    );
                }
                _ => {}
            }
        }
    }
    for getter in bench.getters() {
        let text = match &*getter.result {
            "boolean" => "false",
            other if other.starts_with(char::is_uppercase) || other.ends_with(']') => "null",
            _ => "0",
        };
        let field = bench.anatomy().facts_in(getter.span).iter();
        changes.extend(field.map(|read| Change { span: read.span, text: text.into() }));
    }
    changes.sort_by_key(|change| change.span);
    changes
}

/// The brackets of `List<String>` would only cost a compilation each.
fn is_of_a_type(text: &str, sign: Range<usize>) -> bool {
    let word_before = text[..sign.start].rsplit(|letter: char| !letter.is_alphanumeric()).next();
    let is_class =
        |word: &str| word.starts_with(char::is_uppercase) && word.contains(char::is_lowercase);
    matches!(&text[sign], "<" | ">") && word_before.is_some_and(is_class)
}

fn neighbours(token: &str) -> Vec<String> {
    if let Ok(number) = token.parse::<i32>() {
        return [number.saturating_add(1), number - 1].map(|other| other.to_string()).into();
    }
    if let Some(number) = token.parse::<f64>().ok().filter(|_| token.contains('.')) {
        return vec![format!("{:?}", number + 1.0), format!("{}", number.trunc())];
    }
    let swap = SWAPS.iter().find(|(from, _)| *from == token);
    swap.iter().flat_map(|(_, others)| others.iter().map(|&other| other.into())).collect()
}
