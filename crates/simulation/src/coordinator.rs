//! The page's side of a run: keeping the workers busy, noticing a dead one, and when to draw.

use std::rc::Rc;

use crate::{
    Study, Task, WorkDone, WorkerMessage,
    schedule::{Finding, Schedule},
};

pub const TICK_MILLISECONDS: u32 = 250;
/// The chart jumps about at first, so the first ticks are all drawn.
const TICKS_ALL_DRAWN: u32 = 2;
/// Each drawing takes time from the workers, so later only one tick in this many is drawn.
const TICKS_A_DRAWING: u32 = 4;
/// A worker that is silent for this many ticks counts as dead. Ticks stop while a laptop sleeps.
const MOST_SILENT_TICKS: u32 = 120;
/// A worker has a second batch waiting, so that it never idles while the page draws.
const BATCHES_AHEAD: usize = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RunStatus {
    Running,
    Finished,
    Cancelled,
    Failed,
}

/// A run as it stood at one moment.
#[derive(Clone, Debug, PartialEq)]
pub struct Snapshot {
    /// That of a cancelled run says where it stopped.
    pub study: Study,
    /// One for each experiment, or none until they all have something to show.
    pub findings: Vec<Rc<Finding>>,
    pub status: RunStatus,
    /// Of each experiment.
    pub trials_done: u64,
    pub experiments: usize,
    pub workers: usize,
    /// From the first worker being ready to the latest batch.
    pub milliseconds: f64,
}

impl Snapshot {
    /// Whether the sample is short of the trials that were asked for.
    pub fn is_partial(&self) -> bool {
        self.trials_done < self.study.trials
    }
}

#[derive(Clone)]
struct WorkerHealth {
    /// The messages that the worker has yet to send. The first is that it is ready.
    awaited: usize,
    silent_ticks: u32,
}

pub struct Coordinator {
    schedule: Schedule,
    status: RunStatus,
    workers: Vec<WorkerHealth>,
    started: Option<f64>,
    milliseconds: f64,
    ticks: u32,
    needs_drawing: bool,
}

impl Coordinator {
    pub fn new(study: &Study, workers: usize) -> Coordinator {
        Coordinator {
            schedule: Schedule::new(study),
            status: RunStatus::Running,
            workers: vec![WorkerHealth { awaited: 1, silent_ticks: 0 }; workers],
            started: None,
            milliseconds: 0.0,
            ticks: 0,
            needs_drawing: false,
        }
    }

    pub fn is_running(&self) -> bool {
        self.status == RunStatus::Running
    }

    /// Takes in a worker's message at time `now`, and gives the tasks to send back to it.
    pub fn hear(&mut self, worker: usize, message: WorkerMessage, now: f64) -> Vec<Task> {
        let started = *self.started.get_or_insert(now);
        let had_results = self.schedule.trials_done() > 0;
        let mut tasks = Vec::new();
        match message {
            WorkerMessage::Ready => {
                tasks.push(self.schedule.next_solve());
                tasks.extend((0..BATCHES_AHEAD).map(|_| self.schedule.next_batch()));
            }
            WorkerMessage::Replied { reply, milliseconds } => {
                if matches!(reply.done, WorkDone::Trials(..)) {
                    self.milliseconds = now - started;
                }
                tasks.push(self.schedule.accept(reply, milliseconds));
            }
        }
        let tasks: Vec<Task> = tasks.into_iter().flatten().collect();
        let awaited = self.workers[worker].awaited + tasks.len() - 1;
        self.workers[worker] = WorkerHealth { awaited, silent_ticks: 0 };

        // The first drawing is the slowest, and the first batches are too small to compete with it.
        if !had_results && self.schedule.trials_done() > 0 {
            self.needs_drawing = true;
        }
        if self.schedule.is_finished() {
            let is_cut_short = self.schedule.study().stop.is_some();
            self.stop(if is_cut_short { RunStatus::Cancelled } else { RunStatus::Finished });
        }
        tasks
    }

    /// To be called every [`TICK_MILLISECONDS`].
    pub fn tick(&mut self) {
        self.ticks += 1;
        if self.ticks <= TICKS_ALL_DRAWN || self.ticks.is_multiple_of(TICKS_A_DRAWING) {
            self.needs_drawing = true;
        }
        for worker in self.workers.iter_mut().filter(|worker| worker.awaited > 0) {
            worker.silent_ticks += 1;
        }
        if self.workers.iter().any(|worker| worker.silent_ticks > MOST_SILENT_TICKS) {
            self.stop(RunStatus::Failed);
        }
    }

    /// A run that has ended keeps the status that it ended with.
    pub fn stop(&mut self, status: RunStatus) {
        if self.is_running() {
            self.status = status;
            self.needs_drawing = true;
        }
    }

    /// The run as it stands, if it is time to draw it again.
    pub fn take_snapshot_if_due(&mut self) -> Option<Snapshot> {
        std::mem::take(&mut self.needs_drawing).then(|| self.snapshot())
    }

    pub fn snapshot(&self) -> Snapshot {
        let trials_done = self.schedule.trials_done();
        let mut study = self.schedule.study().clone();
        if self.status == RunStatus::Cancelled {
            study.stop = Some(trials_done);
        }
        let findings: Vec<Rc<Finding>> = self.schedule.findings().cloned().collect();
        Snapshot {
            study,
            status: self.status,
            trials_done,
            experiments: findings.len(),
            findings: if trials_done > 0 { findings } else { Vec::new() },
            workers: self.workers.len(),
            milliseconds: self.milliseconds,
        }
    }
}

#[cfg(test)]
mod tests {
    use rules::{
        loops::{Loop, LoopCall},
        random::Seed,
    };

    use super::*;
    use crate::{Experiment, Subject};

    #[test]
    fn only_a_worker_that_owes_a_message_can_be_found_dead() {
        let subject = Subject::One(Experiment::Loop(LoopCall::sample(Loop::Blue, Seed(1))));
        let study = Study { subject, trials: 1, seed: Seed(1), stop: None };
        let status_after_silence = |is_second_ready| {
            let mut coordinator = Coordinator::new(&study, 2);
            coordinator.hear(0, WorkerMessage::Ready, 0.0);
            if is_second_ready {
                assert_eq!(coordinator.hear(1, WorkerMessage::Ready, 0.0), []);
            }
            for _ in 0..=MOST_SILENT_TICKS {
                coordinator.workers[0].silent_ticks = 0;
                coordinator.tick();
            }
            coordinator.snapshot().status
        };
        assert_eq!(
            [true, false].map(status_after_silence),
            [RunStatus::Running, RunStatus::Failed]
        );
    }
}
