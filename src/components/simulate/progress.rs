//! How far a run has got.

use yew::prelude::*;

use crate::{
    browser::workers::{Run, Status},
    components::parts::{Button, alert, group, status, tag, when},
    text::{counted, decimal, grouped},
};

/// The `answer` is spoken with the end of the run, and not at each change on the way.
pub fn progress(run: &Run, answer: &str, on_cancel: Callback<()>) -> Html {
    let (done, wanted, seconds) =
        (run.schedule.trials_done(), run.schedule.trials_wanted(), run.milliseconds / 1000.0);
    let is_running = run.status == Status::Running;
    let rate = done as f64 / seconds.max(0.001);
    let so_far = format!("{} of {}", grouped(done), counted(wanted, "trial"));
    let pace = format!("{} a second on {}", decimal(rate, 0), counted(run.workers, "worker"));
    let (outcome, detail) = match run.status {
        Status::Running if done == 0 => (String::new(), "Starting…".into()),
        Status::Running if done == wanted => {
            (String::new(), format!("{so_far}. Finishing the exact answer…"))
        }
        Status::Running => (
            String::new(),
            format!("{so_far}, {pace}, {} left", duration((wanted - done) as f64 / rate)),
        ),
        Status::Finished => (
            format!("Done: {}", counted(done, "trial")),
            format!(" in {} s, {pace}", decimal(seconds, 2)),
        ),
        Status::Cancelled => (format!("Cancelled after {so_far}."), String::new()),
        Status::Failed => Default::default(),
    };
    let spoken = when(run.status == Status::Finished, || {
        tag("span", "visually-hidden", format!(". {answer}"))
    });
    let failure = when(run.status == Status::Failed, || {
        alert(
            "A simulation worker failed to load, or stopped. Check your connection, then press Run to try again.",
        )
    });
    group(
        "div",
        "progress",
        [
            html! { <progress max={wanted.to_string()} value={done.to_string()} aria-label="Trials run" /> },
            group(
                "div",
                "hint",
                [
                    status("Progress", "", html! { <>{ outcome }{ spoken }</> }),
                    tag("span", "pace", detail),
                ],
            ),
            Button { label: "Cancel", is_idle: !is_running, ..Button::default() }.view(on_cancel),
            failure,
        ],
    )
}

fn duration(seconds: f64) -> String {
    let (length, unit) = match seconds {
        ..90.0 => (seconds, "second"),
        ..5400.0 => (seconds / 60.0, "minute"),
        _ => (seconds / 3600.0, "hour"),
    };
    counted(length.ceil() as u64, unit)
}
