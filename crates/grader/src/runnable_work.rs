//! The part of a submission that can be run, and whether all of it compiles.

use java::{Compilation, Diagnostic, Method, Severity, SourceFile};
use marking::assignment::{Assignment, CARD};
use project::{
    File,
    code::{characters, package, simple_name},
};

use crate::{Judgement, Objection, driver};

pub struct RunnableWork {
    pub(super) assignment: Option<Assignment>,
    /// The indexes of the student's files that compile together.
    pub kept: Vec<usize>,
    /// Those files, and after them any that is lent.
    pub(super) sources: Vec<SourceFile>,
    /// Those of the class that answers the assignment.
    pub(super) methods: Vec<Method>,
    pub(super) compiles: Judgement,
}

impl RunnableWork {
    /// A file with an error is set aside, so a broken `Driver` does not hide a sound class.
    pub fn of(files: &[File]) -> RunnableWork {
        let assignment = Assignment::of(files);
        let mut kept: Vec<_> = (0..files.len()).filter(|&at| files[at].is_java()).collect();
        let mut first_objection = None;
        loop {
            let mut sources: Vec<_> =
                kept.iter().map(|&at| SourceFile::new(&files[at].name, &*files[at].text)).collect();
            if assignment == Some(Assignment::Deck) {
                sources.extend(lent_card(&sources));
            }
            let compilation = java::compile(sources.clone());
            let faults = || compilation.diagnostics.iter().filter(|d| d.severity != Severity::Hint);
            first_objection = first_objection.or_else(|| objection(&compilation, faults()));
            let is_faulty =
                |place: usize| faults().any(|fault| fault.span.file.0 as usize == place);
            let sound: Vec<_> = (0..kept.len())
                .filter(|&place| !is_faulty(place))
                .map(|place| kept[place])
                .collect();
            let is_over_a_limit = faults().any(|fault| fault.severity == Severity::Limit);
            if sound.len() < kept.len() && !sound.is_empty() && !is_over_a_limit {
                kept = sound;
                continue;
            }
            let all = compilation.program.as_ref().map_or(&[][..], java::Program::methods);
            let methods = assignment.map(|assignment| answer(assignment, all)).unwrap_or_default();
            let compiles = first_objection.map_or_else(|| named_rightly(assignment, &methods), Err);
            return RunnableWork { assignment, kept, sources, methods, compiles };
        }
    }

    /// The name by which a driver in its package knows the class.
    pub(super) fn class(&self) -> String {
        self.methods.first().map(|method| simple_name(&method.class)).unwrap_or_default()
    }

    /// The sources, with a driver that runs these statements.
    pub fn with_driver(&self, call: &str) -> Vec<SourceFile> {
        let class = self.methods.first().map_or("", |method| &method.class);
        [self.sources.clone(), vec![driver(class, call)]].concat()
    }
}

fn lent_card(sources: &[SourceFile]) -> Option<SourceFile> {
    let declares = |source: &SourceFile, class: &str| {
        let is_word = |(letter, is_code): &(char, bool)| *is_code && letter.is_alphanumeric();
        let marked = characters(&source.text);
        let code: String =
            marked.iter().map(|own| if is_word(own) { own.0 } else { ' ' }).collect();
        let words: Vec<_> = code.split_whitespace().collect();
        words.windows(2).any(|pair| matches!(pair[0], "class" | "record") && pair[1] == class)
    };
    let deck = sources.iter().find(|source| declares(source, "Deck"))?;
    let package = package(&deck.text).map(|name| format!("package {name};")).unwrap_or_default();
    let has_card = sources.iter().any(|source| declares(source, "Card"));
    (!has_card).then(|| SourceFile::new("Card.java", package + CARD))
}

/// An error is surer than a refusal, so it is preferred.
fn objection<'a>(
    compilation: &Compilation,
    faults: impl Iterator<Item = &'a Diagnostic>,
) -> Option<Objection> {
    let fault = faults.min_by_key(|fault| fault.severity != Severity::Error)?;
    let file = &compilation.file(fault.span).name;
    let line = compilation.line(fault.span);
    let detail = format!("{file}:{line} {}", fault.message);
    Some(match fault.severity {
        Severity::Error => Objection::Fail(detail, None),
        _ => Objection::Unsure(detail),
    })
}

/// The methods of the class that has most of the assignment's names.
fn answer(assignment: Assignment, methods: &[Method]) -> Vec<Method> {
    let is_asked_for = |method: &&Method| {
        assignment.checks().iter().any(|check| check.eq_ignore_ascii_case(&method.name))
    };
    let likeness = |class: &&String| {
        methods.iter().filter(|method| method.class == **class).filter(is_asked_for).count()
            + 2 * usize::from(simple_name(class) == assignment.class().unwrap_or("Roulette"))
    };
    let classes = methods.iter().map(|method| &method.class);
    let best = classes.rev().max_by_key(likeness).filter(|class| likeness(class) > 0);
    methods.iter().filter(|method| Some(&method.class) == best).cloned().collect()
}

fn named_rightly(assignment: Option<Assignment>, methods: &[Method]) -> Judgement {
    let (Some(assignment), Some(method)) = (assignment, methods.first()) else {
        let why = "It compiles, but no class in it answers the loops, roulette or deck assignment.";
        return Err(Objection::Unsure(why.into()));
    };
    match (assignment.class(), simple_name(&method.class)) {
        (Some(wanted), found) if wanted != found => Err(Objection::Fail(
            format!("The class must be called `{wanted}`, not `{found}`, for a driver to compile."),
            None,
        )),
        _ => Ok("Every file compiles.".into()),
    }
}
