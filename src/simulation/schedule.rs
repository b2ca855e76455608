//! The page's side of a run: who does what next, and the results so far.

use super::{Experiment, Reply, Study, Task, exact::Answer, tally::Tally};

/// Batches grow or shrink to take about this long: short enough to cancel, long enough that
/// messages cost little.
const BATCH_MILLISECONDS: f64 = 40.0;
const FIRST_BATCH: u64 = 32;
/// This bounds a worker's memory.
const LARGEST_BATCH: u64 = 1 << 19;

/// One experiment and what is known of it.
#[derive(Debug)]
pub struct Finding {
    pub experiment: Experiment,
    pub tally: Tally,
    pub answer: Answer,
    handed_out: u64,
    batch: u64,
    is_being_solved: bool,
}

#[derive(Debug)]
pub struct Schedule {
    pub findings: Vec<Finding>,
    trials: u64,
}

impl Schedule {
    pub fn new(study: &Study) -> Schedule {
        let finding = |experiment| Finding {
            experiment,
            tally: Tally::default(),
            answer: Answer::Pending,
            handed_out: 0,
            batch: FIRST_BATCH,
            is_being_solved: false,
        };
        Schedule {
            findings: study.experiments().into_iter().map(finding).collect(),
            trials: study.trials,
        }
    }

    /// The next batch of the experiment that is furthest behind.
    pub fn next_batch(&mut self) -> Option<Task> {
        let (index, finding) =
            self.findings.iter_mut().enumerate().min_by_key(|(_, finding)| finding.handed_out)?;
        let trials = finding.handed_out..self.trials.min(finding.handed_out + finding.batch);
        finding.handed_out = trials.end;
        (!trials.is_empty()).then_some(Task::Trials(index, trials))
    }

    /// An exact answer that nobody has started on.
    pub fn next_solve(&mut self) -> Option<Task> {
        let index = self.findings.iter().position(|finding| !finding.is_being_solved)?;
        self.findings[index].is_being_solved = true;
        Some(Task::Solve(index))
    }

    /// Takes in a reply, and gives the same worker its next task of the same kind.
    pub fn accept(&mut self, task: Task, reply: Reply, milliseconds: f64) -> Option<Task> {
        let (Task::Trials(index, _) | Task::Solve(index)) = task;
        let finding = &mut self.findings[index];
        match reply {
            Reply::Trials(tally) => {
                let growth = (BATCH_MILLISECONDS / milliseconds.max(1.0)).min(16.0);
                finding.batch = ((tally.trials as f64 * growth) as u64).clamp(1, LARGEST_BATCH);
                finding.tally.merge(tally);
                self.next_batch()
            }
            Reply::Solve(Answer::Pending) => Some(task),
            Reply::Solve(answer) => {
                finding.answer = answer;
                self.next_solve()
            }
        }
    }

    /// Whether every experiment has something to show.
    pub fn has_results(&self) -> bool {
        self.findings.iter().all(|finding| finding.tally.trials > 0)
    }

    pub fn trials_done(&self) -> u64 {
        self.findings.iter().map(|finding| finding.tally.trials).sum()
    }

    pub fn trials_wanted(&self) -> u64 {
        self.trials * self.findings.len() as u64
    }

    pub fn is_finished(&self) -> bool {
        self.trials_done() == self.trials_wanted()
            && self.findings.iter().all(|finding| finding.answer != Answer::Pending)
    }
}
