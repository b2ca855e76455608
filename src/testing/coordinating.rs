//! Sharing a study out among workers.

use std::collections::VecDeque;

use simulation::{Study, Task, WorkerMessage, coordinator::*, runner::TaskRunner};

use crate::testing::study;

fn start(coordinator: &mut Coordinator) -> VecDeque<Task> {
    coordinator.hear(0, WorkerMessage::Ready, 0.0).into()
}

fn answer(coordinator: &mut Coordinator, task: Task) -> Vec<Task> {
    let reply = TaskRunner::default().carry_out(task);
    coordinator.hear(0, WorkerMessage::Replied { reply, milliseconds: 1.0 }, 5.0)
}

#[test]
fn a_run_is_drawn_at_its_first_results_and_at_its_end() {
    let mut coordinator = Coordinator::new(&study("#/loops/simulate?trials=5000"), 1);
    let mut tasks = start(&mut coordinator);
    let mut drawn = Vec::new();
    while let Some(task) = tasks.pop_front() {
        tasks.extend(answer(&mut coordinator, task));
        drawn.extend(coordinator.take_snapshot_if_due().map(|run| (run.status, run.trials_done)));
    }
    assert_eq!(drawn, [(RunStatus::Running, 32), (RunStatus::Finished, 5000)]);
    coordinator.stop(RunStatus::Cancelled);
    assert_eq!(coordinator.snapshot().status, RunStatus::Finished);
}

#[test]
fn the_study_of_a_cancelled_run_gives_the_same_counts_again() {
    let tallies_after = |study: &Study, replies: usize| {
        let mut coordinator = Coordinator::new(study, 1);
        let mut tasks = start(&mut coordinator);
        for turn in 0..replies {
            // Replies overtake one another, as those of several workers do.
            let Some(task) = tasks.remove(turn % tasks.len().max(1)) else { break };
            tasks.extend(answer(&mut coordinator, task));
        }
        coordinator.stop(RunStatus::Cancelled);
        let run = coordinator.snapshot();
        (run.study, run.findings.iter().map(|finding| finding.tally.clone()).collect::<Vec<_>>())
    };
    let (cut, tallies) = tallies_after(&study("#/roulette/simulate?system=all&spins=3"), 30);
    assert!(cut.stop.is_some_and(|stop| stop > 0 && stop < cut.trials));
    assert_eq!(tallies_after(&cut, 1000), (cut, tallies));
}
