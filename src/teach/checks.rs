//! The calls, runs and JUnit classes in `tests` and `hidden`.

use java_protocol::Input;
use marking::{
    assignment::{Assignment, CALLS, Part, calls_in, hidden_name},
    rehearsal::{Answer, Mistake},
};
use text::InputError;

use super::{
    files::{first_unused, move_files, require_room},
    settings::move_points,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Kind {
    Call,
    /// Of `main`, with some input.
    Run,
    JUnit,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Entry {
    pub kind: Kind,
    pub is_hidden: bool,
    /// The call, or the name of the run or the class.
    pub name: String,
    pub path: String,
    pub line: u32,
}

fn folder(is_hidden: bool) -> Part {
    if is_hidden { Part::Hidden } else { Part::Tests }
}

/// Read from the files, so that they can be listed while the grader refuses them.
pub(crate) fn entries(assignment: &Assignment) -> Vec<Entry> {
    let mut entries = Vec::new();
    for file in &assignment.files {
        let Some((part @ (Part::Tests | Part::Hidden), name)) = Part::of(&file.name) else {
            continue;
        };
        let entry = |kind, name: &str, line| Entry {
            kind,
            is_hidden: part == Part::Hidden,
            name: name.into(),
            path: file.name.clone(),
            line,
        };
        let lacks_input =
            |stem: &&str| assignment.text(&part.path(&format!("{stem}.in"))).is_none();
        let run = name.strip_suffix(".in").or(name.strip_suffix(".out").filter(lacks_input));
        if let Some(class) = file.base_name().strip_suffix(".java") {
            entries.push(entry(Kind::JUnit, class, 1));
        } else if name.eq_ignore_ascii_case(CALLS) {
            entries.extend(calls_in(&file.text).map(|(line, call)| entry(Kind::Call, &call, line)));
        } else if let Some(stem) = run.filter(|_| !name.starts_with("src/")) {
            entries.push(entry(Kind::Run, stem, 1));
        }
    }
    entries.sort_by_key(|entry| entry.kind as u8);
    entries
}

/// As the grader would read it. None if that is nothing.
pub(crate) fn typed_call(typed: &str) -> Option<String> {
    let mended = project::mending::mending(typed).map(|mending| mending.text);
    calls_in(mended.as_deref().unwrap_or(typed)).next().map(|(_, call)| call)
}

pub(crate) fn has_call(assignment: &Assignment, call: &str) -> bool {
    entries(assignment).iter().any(|entry| entry.kind == Kind::Call && entry.name == call)
}

/// One that is already there, hidden or not, is left where it is.
pub(crate) fn add_call(assignment: &mut Assignment, call: &str, is_hidden: bool) {
    if !has_call(assignment, call) {
        append_call(assignment, call, is_hidden);
    }
}

fn append_call(assignment: &mut Assignment, line: &str, is_hidden: bool) {
    let path = folder(is_hidden).path(CALLS);
    let lines = assignment.text(&path).unwrap_or_default().lines().chain([line]);
    let text = lines.map(|line| format!("{line}\n")).collect();
    assignment.set_text(&path, text);
}

/// Keeps what was typed into one run of the solution. Gives the check's name.
pub(crate) fn add_run(assignment: &mut Assignment, input: &[Input]) -> Result<String, InputError> {
    require_room(assignment)?;
    let line = |input: &Input| match input {
        Input::Line(line) => Some(format!("{line}\n")),
        Input::End => None,
    };
    let stems = (1..).map(|number| format!("run-{number}"));
    let name = first_unused(assignment, stems, &["in", "out"]);
    let text = input.iter().map_while(line).collect();
    assignment.set_text(&Part::Tests.path(&format!("{name}.in")), text);
    Ok(name)
}

/// The solution with these calls and no other check, whose rehearsal gives their answers.
pub(crate) fn asking_only(assignment: &Assignment, calls: &[String]) -> Assignment {
    let mut trial = Assignment::default();
    for part in [Part::Solution, Part::Given] {
        trial.set_part(part, assignment.part(part));
    }
    trial.set_text(&Part::Tests.path(CALLS), calls.join("\n"));
    trial
}

impl Entry {
    pub(crate) fn answer<'a>(&self, answers: &'a [Answer]) -> Option<&'a Answer> {
        answers.iter().find(|answer| match self.kind {
            Kind::Call => answer.question == self.name,
            Kind::Run | Kind::JUnit => answer.place.0 == self.path,
        })
    }

    /// Its check's points follow it, or go, if it is all that the check has.
    pub(crate) fn hand_on_points(
        &self,
        assignment: &mut Assignment,
        answers: &[Answer],
        is_removed: bool,
    ) {
        let Some(Answer { check, .. }) = self.answer(answers) else { return };
        let count = |name: &str| answers.iter().filter(|own| own.check == name).count();
        if count(check) > 1 || (self.kind != Kind::Call && !is_removed) {
            return;
        }
        let other = match check.strip_suffix(&hidden_name("")) {
            Some(visible) => visible.to_owned(),
            None => hidden_name(check),
        };
        move_points(assignment, check, Some(&*other).filter(|own| !is_removed && count(own) == 0));
    }

    pub(crate) fn has_caused(&self, mistake: &Mistake) -> bool {
        mistake.place.as_ref().is_some_and(|(path, line)| {
            *path == self.path && (self.kind != Kind::Call || *line == self.line)
        })
    }

    pub(crate) fn remove_from(&self, assignment: &mut Assignment) {
        if self.kind == Kind::Call {
            self.take_line(assignment);
        } else {
            let paths = self.paths();
            assignment.files.retain(|file| !paths.contains(&file.name));
        }
    }

    /// Hides it, or if it is hidden, lets students see it.
    pub(crate) fn turn_over(&self, assignment: &mut Assignment) -> Result<(), InputError> {
        if self.kind != Kind::Call {
            return move_files(assignment, &self.paths(), folder(!self.is_hidden));
        }
        if let Some(line) = self.take_line(assignment) {
            append_call(assignment, &line, !self.is_hidden);
        }
        Ok(())
    }

    fn paths(&self) -> Vec<String> {
        let of_run = |ending| folder(self.is_hidden).path(&format!("{}.{ending}", self.name));
        match self.kind {
            Kind::Run => vec![of_run("in"), of_run("out")],
            Kind::Call | Kind::JUnit => vec![self.path.clone()],
        }
    }

    /// With its comment. None if the file has changed, and that line is no longer this call.
    fn take_line(&self, assignment: &mut Assignment) -> Option<String> {
        let text = assignment.text(&self.path)?;
        calls_in(text).find(|(line, call)| *line == self.line && *call == self.name)?;
        let mut lines: Vec<_> = text.split_inclusive('\n').collect();
        let taken = lines.remove(self.line as usize - 1).trim_end().to_owned();
        let rest = lines.concat();
        if rest.is_empty() {
            assignment.files.retain(|file| file.name != self.path);
        } else {
            assignment.set_text(&self.path, rest);
        }
        Some(taken)
    }
}
