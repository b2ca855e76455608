//! The lines of `calls.txt`, and the class that makes them.

use java::{FileId, token_spans};
use marking::assignment::calls_in;

/// No student's class has a name like it.
pub const DRIVER: &str = "$Driver";
/// Stands on each side of a floating-point number in a shown value. Text is escaped, so has none.
pub(crate) const NUMBER_MARK: char = '\u{1}';
/// Stands for an object that has no `toString`.
pub(crate) const OPAQUE_MARK: char = '\u{2}';

#[derive(Clone, Debug)]
pub(crate) struct CallLine {
    pub path: String,
    pub line: u32,
    /// Without a comment, or a `;` at its end.
    pub text: String,
}

impl CallLine {
    pub(crate) fn all_in(path: &str, text: &str) -> Vec<CallLine> {
        calls_in(text).map(|(line, text)| CallLine { path: path.into(), line, text }).collect()
    }

    /// Of the methods that it calls and that are wanted, the last of those in the fewest brackets.
    pub(crate) fn method(&self, is_wanted: impl Fn(&str) -> bool) -> Option<&str> {
        let words = self.words();
        let called = words.windows(2).filter(|pair| pair[1].0 == "(" && is_wanted(pair[0].0));
        called.rev().min_by_key(|pair| pair[0].1).map(|pair| pair[0].0)
    }

    /// Each token, with how many brackets it lies in, and where it ends.
    fn words(&self) -> Vec<(&str, i32, usize)> {
        let mut depth = 0;
        let word = |span: java::Span| {
            let word = &self.text[span.range()];
            depth += i32::from(matches!(word, "(" | "{")) - i32::from(matches!(word, ")" | "}"));
            (word, depth, span.end as usize)
        };
        token_spans(FileId::default(), &self.text).into_iter().map(word).collect()
    }

    /// Statements may come before the expression.
    fn as_method(&self, index: usize) -> String {
        let last = self.words().into_iter().rfind(|&(word, depth, _)| word == ";" && depth == 0);
        let (statements, expression) = self.text.split_at(last.map_or(0, |(_, _, end)| end));
        format!(
            "static java.lang.String {}() throws java.lang.Throwable {{ {statements} return $make(() -> {expression}); }}\n",
            method_name(index)
        )
    }
}

pub(crate) fn method_name(index: usize) -> String {
    format!("call{index}")
}

/// The index of the call on a line of the driver.
pub(crate) fn call_on_line(line: u32) -> Option<usize> {
    (line as usize).checked_sub(2)
}

/// It stands in the package of the first of the classes, which are qualified, and sees the others.
pub(crate) fn driver(calls: &[CallLine], classes: &[String]) -> String {
    let package = |class: &String| class.rsplit_once('.').map(|(package, _)| package.to_owned());
    let own = classes.first().and_then(package).map(|name| format!("package {name};"));
    let imports: String =
        classes.iter().filter_map(package).map(|name| format!(" import {name}.*;")).collect();
    let methods: String = calls.iter().enumerate().map(|(at, call)| call.as_method(at)).collect();
    format!(
        "{}{imports} import java.util.*; class {DRIVER} {{\n{methods}{}}}",
        own.unwrap_or_default(),
        include_str!("showing.java.in")
    )
}
