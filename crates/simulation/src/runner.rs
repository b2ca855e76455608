//! A worker's side of a run.

use crate::{
    Reply, Task, Work, WorkDone,
    answer::{ExactAnswer, Solver},
    exact, trials,
};

#[derive(Default)]
pub struct TaskRunner {
    /// The exact answer under way. A worker is given one at a time.
    solver: Option<Solver>,
}

impl TaskRunner {
    pub fn carry_out(&mut self, Task { index, experiment, work }: Task) -> Reply {
        let done = match work {
            Work::Trials(seed, range) => {
                WorkDone::Trials(range.start, trials::run(&experiment, seed, range))
            }
            Work::Solve => {
                let mut solver = self.solver.take().unwrap_or_else(|| exact::solver(&experiment));
                let answer = solver();
                if answer == ExactAnswer::Pending {
                    self.solver = Some(solver);
                }
                WorkDone::Solve(answer)
            }
        };
        Reply { index, done }
    }
}
