//! A worker's side of a run.

use super::{
    Experiment, Reply, Study, Task,
    exact::{self, Answer, Solver},
    trials,
};
use crate::random::Seed;

pub struct Bench {
    experiments: Vec<Experiment>,
    seed: Seed,
    /// The exact answer under way. A worker is given one at a time.
    solver: Option<Solver>,
}

impl Bench {
    pub fn new(study: &Study) -> Bench {
        Bench { experiments: study.experiments(), seed: study.seed, solver: None }
    }

    pub fn work(&mut self, task: Task) -> Reply {
        match task {
            Task::Trials(index, trials) => {
                Reply::Trials(trials::run(&self.experiments[index], self.seed, trials))
            }
            Task::Solve(index) => {
                let answer =
                    self.solver.get_or_insert_with(|| exact::solver(&self.experiments[index]))();
                self.solver.take_if(|_| answer != Answer::Pending);
                Reply::Solve(answer)
            }
        }
    }
}

#[cfg(test)]
pub(super) mod tests;
