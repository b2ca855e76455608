//! Cures, added files and the code pad.

use java_protocol::{
    PadOutcome,
    assistance::{Cure, Replacement},
    scene::SourceRange,
};

use super::*;

#[test]
fn a_cure_is_applied_only_to_the_text_that_it_was_made_for() {
    let mut workshop = visit();
    write(&mut workshop, "int 😀 = 1 }");
    let place = SourceRange { file: 0, line: 1, from: 10, to: 10 };
    let cure =
        Cure { label: "Add".into(), replacements: vec![Replacement { place, text: ";".into() }] };
    let problem = Problem {
        kind: ProblemKind::Error,
        place: None,
        message: "".into(),
        cure: Some(cure.clone()),
    };
    let analysis = Analysis { problems: vec![problem], ..Analysis::default() };
    workshop.program.hear(workshop.program.epoch, Reply::Checked(analysis));
    workshop.act(Action::Cure(cure.clone()));
    workshop.act(Action::Cure(cure));
    assert_eq!(workshop.program.text(), "int 😀 = 1; }");
}

#[test]
fn added_files_join_the_open_program_and_what_they_replace_is_kept() {
    let mut workshop = visit();
    write(&mut workshop, "public class Game { int old; }");
    let mut files = ChosenFiles::default();
    files.are_additions = true;
    files.add("Game (1).java", b"public class Game {}".to_vec()).unwrap();
    files.add("one.maze", b"1".to_vec()).unwrap();
    workshop.open_files(Rc::new(files), None);
    let names: Vec<_> = workshop.program.project().files.iter().map(|file| &*file.name).collect();
    assert_eq!(names, ["Game.java", "one.maze"]);
    assert!(workshop.program.draft.removed[0].text.contains("old"));
    assert_eq!(titles(&workshop), ["Game"]);
}

fn enter(workshop: &mut WorkshopState, line: &str) -> (String, Conditions) {
    match workshop.change_pad(PadChange::Enter(line.into()), None) {
        Some(Request::Start { project, conditions, .. }) => (project.call, conditions),
        other => panic!("{other:?}"),
    }
}

fn hear_pad(workshop: &mut WorkshopState, outcomes: Vec<PadOutcome>) {
    workshop.program.hear(workshop.program.epoch, Reply::Pad(outcomes));
}

#[test]
fn a_new_line_repeats_the_draws_times_and_input_and_replaces_one_that_failed() {
    let mut workshop = visit();
    let (_, first) = enter(&mut workshop, "var a = IO.readln(“?”)");
    workshop.act(Action::Send(vec![Input::Line("5".into())]));
    let clock = ClockRecord { readings: vec![Reading { after: 7, times: 1 }], is_cut_short: false };
    let finished = RunPhase::Ended(RunEnding::Finished { status: 0, written: Vec::new() });
    hear_with(&mut workshop, finished, clock.clone());
    hear_pad(&mut workshop, vec![PadOutcome::Done(None)]);
    enter(&mut workshop, "oops");
    hear_pad(&mut workshop, vec![PadOutcome::NotRun, PadOutcome::Failed("No.".into())]);

    let (lines, conditions) = enter(&mut workshop, "a");
    assert_eq!(lines, "var a = IO.readln(\"?\")\na");
    assert_eq!(conditions, Conditions { clock, ..first });
    assert_eq!(workshop.program.execution.as_ref().unwrap().input, [Input::Line("5".into())]);
    assert_eq!(workshop.program.pad.outcomes, [PadOutcome::Done(None)]);
}

#[test]
fn cleared_lines_can_be_brought_back() {
    let mut workshop = visit();
    enter(&mut workshop, "1");
    assert_eq!(workshop.change_pad(PadChange::Clear, None), None);
    assert_eq!(workshop.program.project().call, "");
    workshop.change_pad(PadChange::BringBack, None);
    assert_eq!(workshop.program.project().call, "1");
}
