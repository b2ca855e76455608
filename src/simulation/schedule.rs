//! A study cut into tasks, and the results so far.

use std::rc::Rc;

use super::{Experiment, Reply, Study, Task, Work, WorkDone, answer::ExactAnswer, tally::Tally};

/// Batches grow or shrink to take about this long: short enough to cancel, long enough that
/// messages cost little.
const BATCH_MILLISECONDS: f64 = 40.0;
const FIRST_BATCH: u64 = 32;
/// This bounds a worker's memory.
const LARGEST_BATCH: u64 = 1 << 19;

/// One experiment and what is known of it.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Finding {
    pub experiment: Experiment,
    pub tally: Tally,
    pub answer: ExactAnswer,
}

/// The work on one experiment.
#[derive(Debug)]
struct Assignment {
    /// Shared with the page while it is on show, and copied only when it next changes.
    finding: Rc<Finding>,
    handed_out: u64,
    batch: u64,
    is_being_solved: bool,
}

#[derive(Debug)]
pub(crate) struct Schedule {
    study: Study,
    assignments: Vec<Assignment>,
}

impl Schedule {
    pub(crate) fn new(study: &Study) -> Schedule {
        let assignment = |experiment| Assignment {
            finding: Rc::new(Finding {
                experiment,
                tally: Tally::default(),
                answer: ExactAnswer::Pending,
            }),
            handed_out: 0,
            batch: FIRST_BATCH,
            is_being_solved: false,
        };
        Schedule {
            study: study.clone(),
            assignments: study.experiments().into_iter().map(assignment).collect(),
        }
    }

    pub(crate) fn study(&self) -> &Study {
        &self.study
    }

    pub(crate) fn findings(&self) -> impl Iterator<Item = &Rc<Finding>> {
        self.assignments.iter().map(|assignment| &assignment.finding)
    }

    /// The next batch of the experiment that is furthest behind.
    pub(crate) fn next_batch(&mut self) -> Option<Task> {
        let assignments = self.assignments.iter_mut().enumerate();
        let (index, behind) = assignments.min_by_key(|(_, assignment)| assignment.handed_out)?;
        let trials = behind.handed_out..self.study.trials.min(behind.handed_out + behind.batch);
        if trials.is_empty() {
            return None;
        }
        behind.handed_out = trials.end;
        Some(self.task(index, Work::Trials(self.study.seed, trials)))
    }

    /// An exact answer that nobody has started on.
    pub(crate) fn next_solve(&mut self) -> Option<Task> {
        let index = self.assignments.iter().position(|assignment| !assignment.is_being_solved)?;
        self.assignments[index].is_being_solved = true;
        Some(self.task(index, Work::Solve))
    }

    /// Takes in a reply, and gives the same worker its next task of the same kind.
    pub(crate) fn accept(
        &mut self,
        Reply { index, done }: Reply,
        milliseconds: f64,
    ) -> Option<Task> {
        let assignment = &mut self.assignments[index];
        match done {
            WorkDone::Trials(tally) => {
                let growth = (BATCH_MILLISECONDS / milliseconds.max(1.0)).min(16.0);
                assignment.batch = ((tally.trials as f64 * growth) as u64).clamp(1, LARGEST_BATCH);
                Rc::make_mut(&mut assignment.finding).tally.merge(tally);
                self.next_batch()
            }
            WorkDone::Solve(ExactAnswer::Pending) => Some(self.task(index, Work::Solve)),
            WorkDone::Solve(answer) => {
                Rc::make_mut(&mut assignment.finding).answer = answer;
                self.next_solve()
            }
        }
    }

    /// Whether every experiment has something to show.
    pub(crate) fn has_results(&self) -> bool {
        self.findings().all(|finding| finding.tally.trials > 0)
    }

    pub(crate) fn is_finished(&self) -> bool {
        self.findings().all(|finding| {
            finding.tally.trials == self.study.trials && finding.answer != ExactAnswer::Pending
        })
    }

    fn task(&self, index: usize, work: Work) -> Task {
        Task { index, experiment: self.assignments[index].finding.experiment.clone(), work }
    }
}
