//! Finding the calls that tell a solution from the programs that are nearly it.

mod arguments;
mod changes;

use std::collections::BTreeSet;

use changes::Change;
use java::{Span, Status};
use marking::{
    assignment::{Assignment, Part},
    rehearsal::{Mistake, Suggestions, Survivor},
    report::Verdict,
};
use project::File;

use crate::{
    bench::Bench,
    calls::{CallLine, OPAQUE_MARK},
    judging::{self, methods_reached},
    key::Key,
    materials::Materials,
    playing,
    probe::{Behaviour, Ending, Probe, ProbeKind},
};

/// Each costs a compilation. Of a longer solution's, so many are taken evenly.
const MOST_CHANGES: usize = 200;
/// In instructions. A call that takes the solution more is not offered.
const WORK_OF_A_CALL: u64 = 400_000;
const TIMES_THE_SOLUTIONS_WORK: u64 = 20;

struct MadeUp {
    text: String,
    /// The method that it is to try, which its check will be named after.
    subject: Span,
    /// The methods that it may run.
    reaches: Vec<Span>,
}

/// A made-up call, and what the solution does with it.
struct Candidate {
    probe: Probe,
    /// The methods that it may run.
    reaches: Vec<Span>,
    /// Places among the changes that no check catches yet.
    catches: BTreeSet<usize>,
}

pub fn suggest_checks(assignment: &Assignment) -> Result<Suggestions, Vec<Mistake>> {
    try_changes(assignment, made_up_calls)
}

/// The small changes to the solution that pass the checks as they are.
pub fn surviving_changes(assignment: &Assignment) -> Result<Vec<Survivor>, Vec<Mistake>> {
    Ok(try_changes(assignment, |_, _| Vec::new())?.survivors)
}

fn try_changes(
    assignment: &Assignment,
    made_up_calls: impl Fn(&Bench, &mut Vec<String>) -> Vec<MadeUp>,
) -> Result<Suggestions, Vec<Mistake>> {
    let solution = assignment.part(Part::Solution);
    if !solution.iter().any(File::is_java) {
        return Err(vec![Mistake::of_the_whole("Write the solution first.")]);
    }
    let mut materials = Materials::read(assignment)?;
    let (key, probes) = Key::make(&materials)?;
    if !key.solutions_faults.is_empty() {
        return Err(key.solutions_faults);
    }
    let mut suggestions = Suggestions::default();
    let made_up =
        made_up_calls(&compiled(&materials, &key, &solution)?, &mut suggestions.passed_over);
    let first = materials.calls.len();
    let line = |call: &MadeUp| CallLine { path: String::new(), line: 0, text: call.text.clone() };
    materials.calls.extend(made_up.iter().map(line));
    let original = compiled(&materials, &key, &solution)?;
    let candidate = |(index, call)| candidate(&original, index, call);
    let mut candidates: Vec<_> = (first..).zip(made_up).filter_map(candidate).collect();

    let mut uncaught = Vec::new();
    for change in evenly_at_most(changes::changes(&original)) {
        let files = changed(&original, &solution, &change);
        let Ok(bench) = compiled(&materials, &key, &files) else { continue };
        if bench.compiles().verdict != Verdict::Pass {
            continue;
        }
        suggestions.changes += 1;
        if probes.iter().any(|probe| fails(&bench, probe)) {
            suggestions.already_caught += 1;
            continue;
        }
        for candidate in &mut candidates {
            if candidate.reaches.iter().any(|method| method.holds(change.span))
                && fails(&bench, &candidate.probe)
            {
                candidate.catches.insert(uncaught.len());
            }
        }
        uncaught.push(change);
    }
    let chosen = fewest(&candidates);
    let survivors =
        (0..uncaught.len()).filter(|at| chosen.iter().all(|own| !own.catches.contains(at)));
    suggestions.survivors = survivors.map(|at| survivor(&original, &uncaught[at])).collect();
    suggestions.calls = chosen.into_iter().map(|own| own.probe.name.clone()).collect();
    Ok(suggestions)
}

fn compiled<'a>(
    materials: &'a Materials,
    key: &'a Key,
    files: &[File],
) -> Result<Bench<'a>, Vec<Mistake>> {
    Bench::new(materials, key, files)
        .map_err(|objection| vec![Mistake::of_the_whole(objection.detail)])
}

fn made_up_calls(bench: &Bench, passed_over: &mut Vec<String>) -> Vec<MadeUp> {
    let mut made_up = Vec::new();
    let methods = &bench.anatomy().methods;
    for method in methods.iter().filter(|own| bench.is_work(own.span)) {
        if method.is_private || method.name == "main" {
            continue;
        }
        let starts: Vec<_> = (methods.iter())
            .filter(|own| own.class == method.class && !method.is_static)
            .filter(|own| own.is_constructor || arguments::changes_its_object(bench, own))
            .chain([method])
            .collect();
        let reached = methods_reached(bench, &starts);
        let getters = bench.getters().filter(|own| own.class == method.class);
        let reaches: Vec<_> = reached.iter().copied().chain(getters).map(|own| own.span).collect();
        let call = |text| MadeUp { text, subject: method.span, reaches: reaches.clone() };
        match arguments::calls(bench, method, &reached) {
            Some(calls) => made_up.extend(calls.into_iter().map(call)),
            None => passed_over.push(method.name.clone()),
        }
    }
    made_up
}

/// None unless the solution does something on purpose, and always the same.
fn candidate(bench: &Bench, index: usize, call: MadeUp) -> Option<Candidate> {
    let MadeUp { text, subject, reaches } = call;
    let kind = |expected| ProbeKind::Call { index, text: text.clone(), expected };
    let (mut played, has_drawn) =
        playing::play_watching_draws(bench, &kind(Behaviour::default()), WORK_OF_A_CALL).ok()?;
    let expected = played.behaviour().filter(|_| !has_drawn)?;
    let is_meant = match (&played.status, &expected.ending) {
        (Status::Threw(thrown), _) => {
            let view = played.run.go_to(thrown.step)?;
            let called = view.frames.iter().find(|frame| bench.is_work(frame.declaration))?;
            bench.text(view.span).starts_with("throw") && subject.holds(called.declaration)
        }
        (_, Ending::Gives(value)) => !value.contains(OPAQUE_MARK) && !value.contains("NaN"),
        _ => true,
    };
    let place = Default::default();
    let probe = Probe {
        place,
        name: text.clone(),
        is_hidden: false,
        work: Some(played.work),
        kind: kind(expected),
    };
    is_meant.then_some(Candidate { probe, reaches, catches: BTreeSet::new() })
}

fn fails(bench: &Bench, probe: &Probe) -> bool {
    judging::fails(bench, probe, probe.work.unwrap_or_default() * TIMES_THE_SOLUTIONS_WORK)
}

fn evenly_at_most(changes: Vec<Change>) -> impl Iterator<Item = Change> {
    let stride = changes.len().div_ceil(MOST_CHANGES).max(1);
    changes.into_iter().step_by(stride)
}

fn changed(original: &Bench, solution: &[File], change: &Change) -> Vec<File> {
    let mut files = solution.to_vec();
    if let Some(at) = original.places_in(solution)[change.span.file.0 as usize] {
        let mut text = files[at].text.to_string();
        text.replace_range(change.span.range(), &change.text);
        files[at].text = text.into();
    }
    files
}

/// Takes the call that catches the most again and again, and then drops any that the rest cover.
fn fewest(candidates: &[Candidate]) -> Vec<&Candidate> {
    let mut caught = BTreeSet::new();
    let mut chosen = BTreeSet::new();
    loop {
        let gain = |&at: &usize| candidates[at].catches.difference(&caught).count();
        let Some(best) = (0..candidates.len()).rev().max_by_key(gain).filter(|at| gain(at) > 0)
        else {
            break;
        };
        caught.extend(&candidates[best].catches);
        chosen.insert(best);
    }
    for at in chosen.clone().into_iter().rev() {
        let is_caught_by_another = |change| {
            chosen.iter().any(|&other| other != at && candidates[other].catches.contains(change))
        };
        if candidates[at].catches.iter().all(is_caught_by_another) {
            chosen.remove(&at);
        }
    }
    chosen.into_iter().map(|at| &candidates[at]).collect()
}

fn survivor(original: &Bench, change: &Change) -> Survivor {
    let text = &original.compilation().file(change.span).text;
    let range = change.span.range();
    let before = text[..range.start].rsplit('\n').next().unwrap_or_default();
    let after = text[range.end..].lines().next().unwrap_or_default();
    let line = |middle: &str| format!("{before}{middle}{after}").trim().to_owned();
    let (file, number) = original.place(change.span);
    Survivor {
        place: (Part::Solution.path(&file), number),
        original: line(&text[range]),
        changed: line(&change.text),
    }
}
