//! A study cut into tasks, and the results so far.
//!
//! The results are always those of the first so many trials, the same number for each experiment.
//! So a run that is cancelled can be repeated exactly.

use std::{collections::VecDeque, ops::Range, rc::Rc};

use crate::{Experiment, Reply, Study, Task, Work, WorkDone, answer::ExactAnswer, tally::Tally};

/// Batches grow or shrink to take about this long: short enough to cancel, long enough that
/// messages cost little.
const BATCH_MILLISECONDS: f64 = 40.0;
const FIRST_BATCH: u64 = 32;
/// This bounds a worker's memory.
const LARGEST_BATCH: u64 = 1 << 19;

/// One experiment and what is known of it.
#[derive(Clone, Debug, PartialEq)]
pub struct Finding {
    pub experiment: Experiment,
    pub tally: Tally,
    pub answer: ExactAnswer,
}

/// The work on one experiment.
#[derive(Debug)]
struct Assignment {
    /// Shared with the page while it is on show, and copied only when it next changes.
    finding: Rc<Finding>,
    /// How many of its trials take about [`BATCH_MILLISECONDS`].
    batch: u64,
    is_being_solved: bool,
}

/// The same trials of every experiment.
#[derive(Debug)]
struct Wave {
    trials: Range<u64>,
    /// One for each experiment that has been handed out, filled in by its reply.
    tallies: Vec<Option<Tally>>,
}

#[derive(Debug)]
pub struct Schedule {
    study: Study,
    assignments: Vec<Assignment>,
    /// The waves that are not yet in the results, oldest first.
    waves: VecDeque<Wave>,
}

impl Schedule {
    pub fn new(study: &Study) -> Schedule {
        let assignment = |experiment| Assignment {
            finding: Rc::new(Finding {
                experiment,
                tally: Tally::default(),
                answer: ExactAnswer::Pending,
            }),
            batch: FIRST_BATCH,
            is_being_solved: false,
        };
        Schedule {
            study: study.clone(),
            assignments: study.experiments().into_iter().map(assignment).collect(),
            waves: VecDeque::new(),
        }
    }

    pub fn study(&self) -> &Study {
        &self.study
    }

    pub fn findings(&self) -> impl Iterator<Item = &Rc<Finding>> {
        self.assignments.iter().map(|assignment| &assignment.finding)
    }

    /// The trials of each experiment that are in the results.
    pub fn trials_done(&self) -> u64 {
        self.assignments[0].finding.tally.trials
    }

    pub fn next_batch(&mut self) -> Option<Task> {
        if self.waves.back().is_none_or(|wave| wave.tallies.len() == self.assignments.len()) {
            self.waves.push_back(self.next_wave()?);
        }
        let wave = self.waves.back_mut()?;
        let index = wave.tallies.len();
        let trials = wave.trials.clone();
        wave.tallies.push(None);
        Some(self.task(index, Work::Trials(self.study.seed, trials)))
    }

    /// An exact answer that nobody has started on.
    pub fn next_solve(&mut self) -> Option<Task> {
        let index = self.assignments.iter().position(|assignment| !assignment.is_being_solved)?;
        self.assignments[index].is_being_solved = true;
        Some(self.task(index, Work::Solve))
    }

    /// Takes in a reply, and gives the same worker its next task of the same kind.
    pub fn accept(&mut self, Reply { index, done }: Reply, milliseconds: f64) -> Option<Task> {
        let assignment = &mut self.assignments[index];
        match done {
            WorkDone::Trials(first, tally) => {
                let growth = (BATCH_MILLISECONDS / milliseconds.max(1.0)).min(16.0);
                assignment.batch = ((tally.trials as f64 * growth) as u64).clamp(1, LARGEST_BATCH);
                if let Some(wave) = self.waves.iter_mut().find(|wave| wave.trials.start == first) {
                    wave.tallies[index] = Some(tally);
                }
                self.merge_whole_waves();
                self.next_batch()
            }
            WorkDone::Solve(ExactAnswer::Pending) => Some(self.task(index, Work::Solve)),
            WorkDone::Solve(answer) => {
                Rc::make_mut(&mut assignment.finding).answer = answer;
                self.next_solve()
            }
        }
    }

    pub fn is_finished(&self) -> bool {
        let is_solved = self.findings().all(|finding| finding.answer != ExactAnswer::Pending);
        is_solved && self.trials_done() == self.study.trials_to_run()
    }

    /// The slowest experiment sets the size.
    fn next_wave(&self) -> Option<Wave> {
        let start = self.waves.back().map_or(self.trials_done(), |wave| wave.trials.end);
        let size = self.assignments.iter().map(|assignment| assignment.batch).min()?;
        let trials = start..self.study.trials_to_run().min(start + size);
        if trials.is_empty() { None } else { Some(Wave { trials, tallies: Vec::new() }) }
    }

    fn merge_whole_waves(&mut self) {
        let experiments = self.assignments.len();
        let is_whole = |wave: &mut Wave| wave.tallies.iter().flatten().count() == experiments;
        while let Some(wave) = self.waves.pop_front_if(is_whole) {
            for (assignment, tally) in
                self.assignments.iter_mut().zip(wave.tallies.into_iter().flatten())
            {
                Rc::make_mut(&mut assignment.finding).tally.merge(tally);
            }
        }
    }

    fn task(&self, index: usize, work: Work) -> Task {
        Task { index, experiment: self.assignments[index].finding.experiment.clone(), work }
    }
}
