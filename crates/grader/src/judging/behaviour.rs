//! A call or a run of `main`, against what it should give, print or throw.

use java::{Status, Symptom};
use text::{counted, listed};

use super::{Evidence, Judgement, never_ends, quoted, threw};
use crate::{
    arranging::simple,
    bench::Bench,
    calls::{NUMBER_MARK, OPAQUE_MARK},
    comparing::{Mismatch, difference, is_same_value, marked},
    dialogue::compare_dialogue,
    playing::Played,
    probe::{Behaviour, Ending, ProbeKind},
};

pub(super) fn judge(
    bench: &Bench,
    probe: &ProbeKind,
    played: &mut Played,
) -> (Judgement, Option<Evidence>) {
    let (label, expected, is_call) = match probe {
        ProbeKind::Call { text, expected, .. } => (quoted(text), expected, true),
        ProbeKind::Dialogue { input, expected } => (dialogue_label(input), expected, false),
        ProbeKind::Test(_) | ProbeKind::Rule(_) => unreachable!("they are judged elsewhere"),
    };
    let fault = match (played.behaviour(), &played.status) {
        (_, Status::Unsupported(sentence)) => return (bench.refusal(sentence), None),
        (None, _) => Some((never_ends(&label, played.work), Symptom::Endless)),
        (Some(got), _) => wrong_ending(bench, &label, expected, &got, played, is_call)
            .or_else(|| wrong_output(bench, &label, expected, &got, played)),
    };
    match fault {
        Some((judgement, symptom)) => {
            let label = label.trim_end_matches(',').to_owned();
            (judgement, Some(Evidence { label, steps: 0..played.run.steps(), symptom }))
        }
        None if is_call => {
            let detail = format!("{label} {}, as it should.", phrase(expected));
            (Judgement { is_passed_call: true, ..Judgement::pass(detail) }, None)
        }
        None => (Judgement::pass(format!("{label} prints what it should.")), None),
    }
}

fn dialogue_label(input: &str) -> String {
    const MOST_LINES: usize = 6;
    let mut lines: Vec<_> = input.lines().take(MOST_LINES).map(quoted).collect();
    match input.lines().count() {
        0 => return "The program".into(),
        count if count > MOST_LINES => lines.push(counted(count - MOST_LINES, "more line")),
        _ => {}
    }
    format!("The program, given {},", listed(&lines, "and then"))
}

/// `gives "pots"`.
pub(crate) fn phrase(behaviour: &Behaviour) -> String {
    let printed = behaviour.printed.trim_end();
    let prints = (!printed.is_empty()).then(|| format!("prints {}", quoted(printed)));
    let ending = match &behaviour.ending {
        Ending::Gives(value) => Some(format!("gives {}", quoted(&readable(value)))),
        Ending::Throws(class) => Some(format!("throws `{}`", simple(class))),
        Ending::Exits => Some("ends the program".into()),
        Ending::Ends => prints.is_none().then(|| "prints nothing".into()),
    };
    listed(&prints.into_iter().chain(ending).collect::<Vec<_>>(), "and")
}

fn readable(value: &str) -> String {
    value.replace([NUMBER_MARK, OPAQUE_MARK], "")
}

fn wrong_ending(
    bench: &Bench,
    label: &str,
    expected: &Behaviour,
    got: &Behaviour,
    played: &Played,
    is_call: bool,
) -> Option<(Judgement, Symptom)> {
    let leniency = bench.materials.manifest.output;
    let mut values = None;
    match (&expected.ending, &got.ending) {
        (Ending::Gives(expected), Ending::Gives(got))
            if !is_same_value(expected, got, leniency) =>
        {
            values = difference(&readable(expected), &readable(got));
        }
        (Ending::Gives(_), Ending::Gives(_)) => return None,
        (Ending::Ends | Ending::Exits, Ending::Ends | Ending::Exits) if !is_call => return None,
        (expected, got) if expected == got => return None,
        _ => {}
    }
    let should = match &expected.ending {
        Ending::Gives(value) => format!("give {}", quoted(&readable(value))),
        Ending::Throws(class) => format!("throw `{}`", simple(class)),
        Ending::Exits if is_call => "end the program".into(),
        _ if is_call => "return, and give nothing".into(),
        _ => "run to its end".into(),
    };
    let (did, symptom) = match (&played.status, &got.ending) {
        (Status::Threw(uncaught), _) => (threw(uncaught), Symptom::Threw(uncaught.step)),
        (_, Ending::Gives(value)) => {
            (format!("gave {}.", quoted(&readable(value))), Symptom::WrongResult)
        }
        (_, Ending::Exits) => {
            ("called `System.exit`.".into(), Symptom::At(played.run.steps().saturating_sub(1)))
        }
        _ => ("returned, and gave nothing.".into(), Symptom::WrongResult),
    };
    let judgement = Judgement::fail(format!("{label} should {should}. It {did}"));
    Some((Judgement { difference: values.map(Box::new), ..judgement }, symptom))
}

fn wrong_output(
    bench: &Bench,
    label: &str,
    expected: &Behaviour,
    got: &Behaviour,
    played: &mut Played,
) -> Option<(Judgement, Symptom)> {
    // Where only a value is asked for, a line for debugging is the student's own.
    if expected.printed.is_empty()
        && matches!(expected.ending, Ending::Gives(_) | Ending::Throws(_))
    {
        return None;
    }
    let (detail, difference, symptom) =
        match compare_dialogue(expected, got, bench.materials.manifest.output)? {
            Mismatch::Wrong { expected, got, at } => (
                format!(
                    "should print {} on line {}. It printed {}.",
                    quoted(expected),
                    got.number,
                    quoted(got.text)
                ),
                Some(Box::new(marked(expected, got.text, at.clone()))),
                played.step_that_printed(got.start + at[1].start).map(|step| {
                    let word = &got.text[at[1].clone()];
                    if is_written_at(bench, played, step, word) {
                        Symptom::At(step)
                    } else {
                        Symptom::WrongLine(step)
                    }
                }),
            ),
            Mismatch::Missing(line) if got.printed.trim().is_empty() => {
                let first = if expected.printed.trim().contains('\n') { " first" } else { "" };
                (format!("should{first} print {}. It printed nothing.", quoted(line)), None, None)
            }
            Mismatch::Missing(line) => {
                (format!("should go on to print {}, and did not.", quoted(line)), None, None)
            }
            Mismatch::Doubtful(line) => {
                let doubt = format!(
                    "{label} prints {}, which may be a prompt or a wrong result.",
                    quoted(line.text.trim())
                );
                let shown = played.step_that_printed(line.start).map(Symptom::At);
                return Some((Judgement::unsure(doubt), shown.unwrap_or(Symptom::MissingOutput)));
            }
            Mismatch::Extra(line) => (
                format!("printed too much, from line {}: {}.", line.number, quoted(line.text)),
                None,
                played.step_that_printed(line.start).map(Symptom::ExtraLine),
            ),
        };
    let judgement = Judgement { difference, ..Judgement::fail(format!("{label} {detail}")) };
    Some((judgement, symptom.unwrap_or(Symptom::MissingOutput)))
}

/// Whether the wrong piece stands in a string of the statement that printed it.
fn is_written_at(bench: &Bench, played: &mut Played, step: u64, piece: &str) -> bool {
    let Some(view) = played.run.go_to(step) else { return false };
    let mut strings = bench.text(view.span).split('"').skip(1).step_by(2);
    !piece.contains(char::is_numeric) && strings.any(|string| string.contains(piece))
}
