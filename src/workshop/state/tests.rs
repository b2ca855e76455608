use std::{
    cell::{Cell, RefCell},
    collections::BTreeMap,
};

use assignments::BuiltIn;
use java_protocol::{
    Analysis, Input, Jump, Pace, Problem, ProblemKind, Progress, Reply, RunEnding, RunPhase,
    clock_record::{ClockRecord, Reading},
};
use project::examples::Example;
use rules::storage::MemoryStore;

use super::*;
use crate::{
    testing::link,
    workshop::{
        drafts::{Write, Written},
        open_program::Edit,
        shelf::PROGRAMS,
    },
};

mod exercises;
mod helping;
mod keeping;
mod tasks;

/// The storage that a browser's tabs share.
#[derive(Default)]
struct Browser {
    local_storage: MemoryStore,
    database: RefCell<BTreeMap<String, Record>>,
    is_full: Cell<bool>,
}

impl Browser {
    fn visit(&self) -> WorkshopState {
        thread_local!(static SEEDS: Cell<u64> = const { Cell::new(0) });
        let browser = BrowserServices {
            local_storage: Rc::new(self.local_storage.clone()),
            tab_storage: Box::new(MemoryStore::default()),
            now: || 1_000.0,
            fresh_seed: || Seed(SEEDS.replace(SEEDS.get() + 1)),
            shelf: PROGRAMS,
        };
        let stored = self.database.borrow().clone().into_iter().collect();
        let mut workshop = WorkshopState::new(browser, stored);
        self.finish_writes(&mut workshop);
        workshop
    }

    fn carry_out(&self, Write { id, expected, head, texts }: Write) -> Written {
        let mut database = self.database.borrow_mut();
        let found = database.get(&id).cloned();
        let text_at = |(place, text): (usize, Option<_>)| {
            text.unwrap_or_else(|| found.as_ref().unwrap().texts[place].clone())
        };
        match head {
            _ if found.as_ref().map(|found| &found.head) != expected.as_ref() => {
                return Written::Found(found);
            }
            Some(_) if self.is_full.get() => return Written::Failed,
            Some(head) => database.insert(
                id,
                Record { head, texts: texts.into_iter().enumerate().map(text_at).collect() },
            ),
            None => database.remove(&id),
        };
        Written::Done
    }

    fn finish_writes(&self, workshop: &mut WorkshopState) {
        while let Some(write) = workshop.next_write() {
            workshop.finish_write(self.carry_out(write));
        }
    }

    fn write(&self, workshop: &mut WorkshopState, text: &str) {
        write(workshop, text);
        self.finish_writes(workshop);
    }

    /// Gives a tab the news of every draft.
    fn tell(&self, workshop: &mut WorkshopState) {
        for (id, record) in self.database.borrow().iter() {
            workshop.hear_of(id, Some(record.clone()));
        }
    }
}

fn visit() -> WorkshopState {
    Browser::default().visit()
}

fn edit(workshop: &mut WorkshopState, edit: Edit) {
    workshop.act(Action::Edit(edit));
}

fn write(workshop: &mut WorkshopState, text: &str) {
    edit(workshop, Edit::Text(workshop.program.file_key(), text.into()));
}

fn hear_with(workshop: &mut WorkshopState, phase: RunPhase, clock: ClockRecord) -> Vec<Request> {
    let progress = Progress { phase, steps: 50, console: None, clock, tests: Vec::new() };
    workshop.program.hear(workshop.program.epoch, Reply::Progress(Box::new(progress)))
}

fn hear(workshop: &mut WorkshopState, phase: RunPhase) -> Vec<Request> {
    hear_with(workshop, phase, ClockRecord::default())
}

fn titles(workshop: &WorkshopState) -> Vec<&str> {
    workshop.drafts.kept().into_iter().map(|draft| draft.title()).collect()
}

#[test]
fn a_link_repeats_the_run_and_overwrites_no_draft() {
    let mut sender = visit();
    write(&mut sender, "public class Theirs {}");
    sender.start(Some(Seed(9)), None);
    sender.act(Action::Send(vec![Input::Line("5".into())]));
    let clock = ClockRecord { readings: vec![Reading { after: 7, times: 2 }], is_cut_short: false };
    hear_with(&mut sender, RunPhase::Ended(RunEnding::Stopped(None)), clock.clone());
    sender.act(Action::GoTo(12));

    let mut reader = visit();
    write(&mut reader, "public class Mine {}");
    assert_eq!(
        reader.follow(&sender.link(&link("#/java")).unwrap()),
        Some(Request::Start {
            project: sender.program.project().clone(),
            conditions: Conditions { seed: 9, clock, is_pad: false },
            pace: Pace::AheadOf(12),
        })
    );
    assert_eq!(reader.program.execution.as_ref().unwrap().input, [Input::Line("5".into())]);

    write(&mut reader, "public class Theirs { }");
    assert_eq!(reader.drafts.kept().len(), 2);
}

#[test]
fn no_link_is_made_that_would_open_another_run() {
    let mut workshop = visit();
    workshop.start(None, None);
    let clock = ClockRecord { readings: Vec::new(), is_cut_short: true };
    hear_with(&mut workshop, RunPhase::Ended(RunEnding::Stopped(None)), clock);
    assert!(workshop.link(&link("#/java")).unwrap_err().to_string().contains("5,000 readings"));
}

#[test]
fn a_seed_goes_with_the_program_that_it_came_with() {
    for program in ["example=dice", "source=x", "task=loops", "code=x"] {
        assert_eq!(unloaded(&link(&format!("#/java?{program}&seed=5"))), link("#/java"));
    }
    assert_eq!(unloaded(&link("#/java?seed=5")), link("#/java?seed=5"));
}

#[test]
fn a_run_for_the_stepper_shows_its_step_before_it_has_ended() {
    let mut workshop = visit();
    workshop.start(None, Some(3));
    let show = Request::Show { from: 3, to: Jump::Stay, focus: Default::default() };
    let resume = Request::Resume(None, Pace::AheadOf(3));
    assert_eq!(hear(&mut workshop, RunPhase::Running), [show, resume.clone()]);
    assert_eq!(hear(&mut workshop, RunPhase::Running), [resume]);
}

#[test]
fn a_link_that_is_cut_short_leaves_the_draft_open() {
    let mut workshop = visit();
    write(&mut workshop, "public class Mine {}");
    assert_eq!(workshop.follow(&link("#/java?code=eJyr")), None);
    assert!(workshop.refusal.unwrap().to_string().contains("cut short"));
    assert_eq!(workshop.program.draft.title(), "Mine");
}

#[test]
fn pasted_lines_are_given_one_at_a_time_as_they_are_wanted() {
    let mut workshop = visit();
    workshop.start(None, None);
    let given = |line: &str| Request::Resume(Some(Input::Line(line.into())), Pace::RealTime);
    assert_eq!(hear(&mut workshop, RunPhase::Waiting), []);
    let pasted = crate::workshop::execution::typed_lines("1\r\n2\n", false);
    assert_eq!(workshop.act(Action::Send(pasted)), Some(given("1")));
    assert_eq!(hear(&mut workshop, RunPhase::Waiting), [given("2")]);
    assert_eq!(hear(&mut workshop, RunPhase::Waiting), []);
}

#[test]
fn a_slice_that_arrives_after_stop_or_an_edit_does_not_run_on() {
    let mut workshop = visit();
    workshop.start(None, None);
    assert_eq!(hear(&mut workshop, RunPhase::Running), [Request::Resume(None, Pace::RealTime)]);
    assert_eq!(workshop.act(Action::Stop), Some(Request::Stop));
    assert_eq!(hear(&mut workshop, RunPhase::Running), []);

    workshop.start(None, None);
    write(&mut workshop, "");
    assert_eq!(hear(&mut workshop, RunPhase::Running), []);
}

#[test]
fn errors_found_in_older_text_are_dropped() {
    let mut workshop = visit();
    let asked_at = workshop.program.epoch;
    write(&mut workshop, "class A {}");
    let problem =
        Problem { kind: ProblemKind::Error, place: None, message: "Old".into(), cure: None };
    let analysis = Analysis { problems: vec![problem], ..Analysis::default() };
    workshop.program.hear(asked_at, Reply::Checked(analysis));
    assert_eq!((workshop.program.problems().count(), workshop.program.is_checked), (0, false));
}

#[test]
fn a_dragged_slider_asks_only_for_its_first_and_last_steps() {
    let mut workshop = visit();
    workshop.start(None, None);
    hear(&mut workshop, RunPhase::Ended(RunEnding::Stopped(None)));
    let show = |from| Some(Request::Show { from, to: Jump::Stay, focus: Default::default() });
    let asked = [1, 2, 99].map(|step| workshop.act(Action::GoTo(step)));
    assert_eq!(asked, [show(1), None, None]);
    assert_eq!(workshop.program.hear(workshop.program.epoch, Reply::Scene(None)).pop(), show(49));
}
