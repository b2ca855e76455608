//! A solution, stripped to stubs that compile.

use std::ops::Range;

use java::{Anatomy, FileId, Member, MemberKind, SourceFile, Span, token_spans};
use marking::{
    assignment::{Assignment, Part},
    rehearsal::Mistake,
};
use project::File;

/// The headings and their comments stay. What is private goes, as it gives the answer's design away.
pub fn make_starter(assignment: &Assignment) -> Result<Vec<File>, Mistake> {
    let (mut solution, data): (Vec<_>, Vec<_>) =
        assignment.part(Part::Solution).into_iter().partition(File::is_java);
    solution.retain(|file| !file.text.trim().is_empty());
    let given: Vec<_> = assignment.part(Part::Given).into_iter().filter(File::is_java).collect();
    let compiled = |files: &[File]| {
        java::salvage(
            files
                .iter()
                .chain(&given)
                .map(|file| SourceFile::new(&file.name, &*file.text))
                .collect(),
        )
    };
    let original = compiled(&solution);
    if let Some(gap) = original.gaps.iter().find(|gap| (gap.span.file.0 as usize) < solution.len())
    {
        let path = Part::Solution.path(&solution[gap.span.file.0 as usize].name);
        return Err(Mistake::at(
            &path,
            original.compilation.line(gap.cause.span),
            &gap.cause.message,
        ));
    }
    if solution.is_empty() {
        return Err(Mistake::of_the_whole("Write the solution first."));
    }
    for (keeps_private, throws) in [(false, false), (false, true), (true, false), (true, true)] {
        let stripper = Stripper { anatomy: &original.anatomy, keeps_private, throws };
        let files: Vec<_> =
            (0..).zip(&solution).map(|(at, file)| stripper.strip(FileId(at), file)).collect();
        if compiled(&files).gaps.len() <= original.gaps.len() {
            return Ok([files, data].concat());
        }
    }
    Err(Mistake::of_the_whole(
        "No stubs that compile could be made of this solution. Write the starter yourself.",
    ))
}

struct Stripper<'a> {
    anatomy: &'a Anatomy,
    keeps_private: bool,
    /// Whether a constructor throws, which is how it may leave a final field without a value.
    throws: bool,
}

impl Stripper<'_> {
    fn strip(&self, id: FileId, file: &File) -> File {
        let mut edits = Vec::new();
        self.edit(&Member::all_in(id, &file.text).unwrap_or_default(), 0, &file.text, &mut edits);
        let mut text = file.text.to_string();
        for (range, replacement) in edits.into_iter().rev() {
            text.replace_range(range, &replacement);
        }
        File { name: file.name.clone(), text: text.into() }
    }

    /// `start` is where the comment before the first member may begin.
    fn edit(
        &self,
        members: &[Member],
        mut start: usize,
        text: &str,
        edits: &mut Vec<(Range<usize>, String)>,
    ) {
        for member in members {
            let end = member.span.end as usize;
            match (member.kind, member.body) {
                _ if !self.keeps_private && self.is_private(member, text) => {
                    edits.push((start..end, String::new()))
                }
                (MemberKind::Class, Some(body)) => {
                    self.edit(&member.members, body.start as usize + 1, text, edits)
                }
                (MemberKind::Method, Some(body)) => {
                    edits.push((body.range(), self.stub(member, body, text)))
                }
                _ => {}
            }
            start = end;
        }
    }

    fn is_private(&self, member: &Member, text: &str) -> bool {
        let heading = &text[member.span.start as usize
            ..member.body.map_or(member.span.end, |body| body.start) as usize];
        let is_constructor = member
            .body
            .and_then(|body| self.anatomy.method_at(body))
            .is_some_and(|own| own.is_constructor);
        !is_constructor
            && words(heading).take_while(|&word| word != "=").any(|word| word == "private")
    }

    fn stub(&self, member: &Member, body: Span, text: &str) -> String {
        let line = text[..member.span.start as usize].rsplit('\n').next().unwrap_or_default();
        let margin = &line[..line.len() - line.trim_start().len()];
        let inner =
            if margin.contains('\t') { format!("{margin}\t") } else { format!("{margin}    ") };
        let mut statements = vec!["// Your code goes here.".to_owned()];
        match self.anatomy.method_at(body) {
            Some(method) if method.is_constructor => {
                let code = text[body.range()][1..].trim_start();
                let first: Vec<_> = words(code).take(2).collect();
                if let (["super" | "this", "("], Some(end)) = (&first[..], statement_end(code)) {
                    statements.insert(0, code[..end].into());
                }
                statements.extend(
                    self.throws.then(|| "throw new UnsupportedOperationException();".into()),
                );
            }
            Some(method) => statements
                .extend(empty_value(&method.result).map(|value| format!("return {value};"))),
            None => {}
        }
        let lines: String =
            statements.iter().map(|statement| format!("{inner}{statement}\n")).collect();
        format!("{{\n{lines}{margin}}}")
    }
}

fn words(code: &str) -> impl Iterator<Item = &str> {
    token_spans(FileId::default(), code).into_iter().map(|span| &code[span.range()])
}

fn statement_end(code: &str) -> Option<usize> {
    let mut spans = token_spans(FileId::default(), code).into_iter();
    spans.find(|span| &code[span.range()] == ";").map(|span| span.end as usize)
}

fn empty_value(result: &str) -> Option<&'static str> {
    Some(match result {
        "void" => return None,
        "boolean" => "false",
        "char" => "' '",
        "byte" | "short" | "int" | "long" | "float" | "double" => "0",
        "String" => "\"\"",
        _ => "null",
    })
}
