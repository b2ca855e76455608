//! Finds the student's methods, and compiles the drivers that call them.

use std::{cell::RefCell, collections::BTreeMap};

use java::{DiagnosticCode, Method, Program, Severity, Span};
use marking::assignment::Assignment;
use project::code::characters;

use crate::{
    Objection,
    runnable_work::RunnableWork,
    trial::{Probe, Trial},
};

/// How alike two names must be for one to be taken as a slip for the other.
const NEAR_NAME: f64 = 0.88;

pub(super) struct Examiner {
    pub assignment: Assignment,
    work: RunnableWork,
    /// Many runs differ only in their input or their draws.
    programs: RefCell<BTreeMap<String, Result<Program, Objection>>>,
}

impl Examiner {
    /// None if no class that compiles answers an assignment.
    pub(super) fn of(work: RunnableWork) -> Option<Examiner> {
        if work.methods.is_empty() {
            return None;
        }
        let assignment = work.assignment?;
        Some(Examiner { assignment, work, programs: RefCell::default() })
    }

    pub(super) fn class(&self) -> String {
        self.work.class()
    }

    /// The method with this signature, unless it is missing or still a stub.
    pub(super) fn method(&self, name: &str, parameters: &[&str]) -> Result<&Method, Objection> {
        let wanted = signature(name, parameters);
        let takes_them = |method: &Method| {
            method.parameters.len() == parameters.len()
                && method.parameters.iter().zip(parameters).all(|(own, given)| takes(own, given))
        };
        let mut methods = self.work.methods.iter();
        let detail = match methods.find(|method| method.name == name && takes_them(method)) {
            Some(method) if !self.is_stub(method) => return Ok(method),
            Some(_) => format!("`{wanted}` is still a stub: it does no work."),
            None => match self.nearest(name) {
                Some(near) => format!(
                    "There is no `{wanted}`. The nearest is `{}`, but the assignment fixes names and parameters.",
                    signature(&near.name, &near.parameters)
                ),
                None => format!("There is no `{wanted}`."),
            },
        };
        Err(Objection::Fail(detail, None))
    }

    pub(super) fn named(&self, name: &str) -> Option<&Method> {
        self.work.methods.iter().find(|method| method.name == name)
    }

    fn nearest(&self, name: &str) -> Option<&Method> {
        let likeness = |method: &Method| {
            let own = method.name.to_lowercase();
            let wanted = name.to_lowercase();
            let likeness = strsim::jaro_winkler(&own, &wanted);
            if own.contains(&wanted) { likeness.max(NEAR_NAME) } else { likeness }
        };
        let is_anothers = |method: &Method| {
            method.name != name
                && self.assignment.checks().iter().any(|check| check.starts_with(&method.name))
        };
        let near = self.work.methods.iter();
        near.filter(|method| likeness(method) >= NEAR_NAME && !is_anothers(method))
            .max_by(|one, other| likeness(one).total_cmp(&likeness(other)))
    }

    /// Its body is empty, or only returns a constant.
    fn is_stub(&self, method: &Method) -> bool {
        let rest = characters(self.text_around(method.span).1);
        let code = rest.iter().filter(|(letter, is_code)| *is_code && !letter.is_whitespace());
        let letters = code.map(|&(letter, _)| letter).skip_while(|&letter| letter != '{');
        let body: String = letters.skip(1).take_while(|&letter| letter != '}').collect();
        let value = body.strip_prefix("return").and_then(|rest| rest.strip_suffix(';'));
        body.is_empty()
            || value.is_some_and(|value| matches!(value, "null" | "\"\"" | "" | "0" | "-1"))
    }

    /// The source before a span, and from its start on.
    pub(super) fn text_around(&self, span: Span) -> (&str, &str) {
        let source = self.work.sources.get(span.file.0 as usize);
        source.and_then(|file| file.text.split_at_checked(span.start as usize)).unwrap_or_default()
    }

    /// A `Random` with a seed of its own takes no draws from the checker.
    pub(super) fn objection_to_own_seed(&self) -> Option<Objection> {
        let seeds = |text: &str| {
            let mut after =
                ["new Random(", "util.Random("].into_iter().flat_map(|new| text.split(new).skip(1));
            text.contains("setSeed(") || after.any(|rest| !rest.trim_start().starts_with(')'))
        };
        let why = "It gives its `Random` a seed, so the checker cannot choose the draws.";
        let is_seeded = self.work.sources.iter().any(|source| seeds(&source.text));
        is_seeded.then(|| Objection::Unsure(why.into()))
    }

    /// The Java for a call, whether the method is static or not.
    pub(super) fn call(&self, method: &Method, arguments: &str) -> String {
        let class = self.class();
        let owner = if method.takes_object { format!("new {class}()") } else { class };
        format!("{owner}.{}({arguments})", method.name)
    }

    /// A run of a `void` method.
    pub(super) fn probe(&self, method: &Method, arguments: &str) -> Probe {
        let label = format!("`{}({arguments})`", method.name);
        Probe::new(method, label, format!("{};", self.call(method, arguments)))
    }

    pub(super) fn run(&self, probe: Probe) -> Result<Trial, Objection> {
        let mut programs = self.programs.borrow_mut();
        let program = programs.entry(probe.call.clone()).or_insert_with(|| self.compile(&probe));
        Trial::of(&program.clone()?, probe)
    }

    /// A run that must come to its end.
    pub(super) fn finish(&self, probe: Probe) -> Result<Trial, Objection> {
        self.run(probe)?.finished()
    }

    fn compile(&self, probe: &Probe) -> Result<Program, Objection> {
        let compilation = java::compile(self.work.with_driver(&probe.call));
        if let Some(program) = compilation.program {
            return Ok(program);
        }
        let fault = compilation.diagnostics.iter().find(|fault| fault.severity != Severity::Hint);
        let message = fault.map_or("", |fault| &fault.message);
        let detail = format!("A driver that calls {} does not compile: {message}", probe.label);
        if fault.is_some_and(|fault| is_students_doing(fault.code)) {
            return Err(Objection::Fail(detail, None));
        }
        Err(Objection::Unsure(detail))
    }
}

/// Whether a driver's error shows that the class is not declared as the assignment asks.
fn is_students_doing(code: DiagnosticCode) -> bool {
    matches!(
        code,
        DiagnosticCode::AccessDenied
            | DiagnosticCode::IncompatibleTypes
            | DiagnosticCode::LossyConversion
            | DiagnosticCode::NoMatchingConstructor
            | DiagnosticCode::VoidAssigned
            | DiagnosticCode::VoidUsedAsValue
    )
}

fn signature(name: &str, parameters: &[impl AsRef<str>]) -> String {
    let parameters: Vec<_> = parameters.iter().map(AsRef::as_ref).collect();
    format!("{name}({})", parameters.join(", "))
}

fn takes(parameter: &str, argument: &str) -> bool {
    let takes_lists = ["List", "Collection", "Iterable"].iter().any(|ty| parameter.starts_with(ty));
    parameter == argument || (argument.starts_with("List") && takes_lists)
}
