//! Web workers that check a class's submissions, one at a time each.

use std::{
    cell::{Ref, RefCell},
    rc::{Rc, Weak},
};

use gloo_timers::callback::Timeout;
use yew::Callback;

use super::{java_engine::Heard, window, worker::WebWorker};
use crate::{
    checker::{marks::Marks, report::Report},
    workshop::protocol::{Epoch, Reply, Request},
};

const MOST_WORKERS: usize = 4;
/// The checker limits the work of each run. This is for one call of the library's that never ends.
const MILLISECONDS_A_SUBMISSION: u32 = 60_000;

/// Dropping it ends the workers.
pub(crate) struct Markers(Rc<RefCell<Team>>);

struct Team {
    marks: Marks,
    markers: Vec<Option<Marker>>,
    has_failed_to_load: bool,
    on_change: Callback<()>,
}

struct Marker {
    worker: WebWorker,
    /// The row that it is on, with the timer that gives up on it.
    task: Option<(usize, Timeout)>,
}

type WeakTeam = Weak<RefCell<Team>>;

impl Markers {
    pub(crate) fn start(marks: Marks, on_change: Callback<()>) -> Markers {
        let cores = (window().navigator().hardware_concurrency() as usize).clamp(1, MOST_WORKERS);
        Markers(Rc::new_cyclic(|team| {
            let markers: Vec<_> =
                (0..cores.min(marks.rows.len())).map(|seat| spawn(team, seat)).collect();
            let has_failed_to_load = markers.iter().any(Option::is_none);
            RefCell::new(Team { marks, markers, has_failed_to_load, on_change })
        }))
    }

    pub(crate) fn marks(&self) -> Ref<'_, Marks> {
        Ref::map(self.0.borrow(), |team| &team.marks)
    }

    pub(crate) fn has_failed_to_load(&self) -> bool {
        self.0.borrow().has_failed_to_load
    }

    pub(crate) fn cancel(&self) {
        update(&Rc::downgrade(&self.0), |team| team.marks.is_cancelled = true);
    }
}

fn spawn(team: &WeakTeam, seat: usize) -> Option<Marker> {
    let team = team.clone();
    let worker = WebWorker::spawn("workshop-engine", move |heard| hear(&team, seat, heard));
    Some(Marker { worker: worker.ok()?, task: None })
}

fn update(team: &WeakTeam, change: impl FnOnce(&mut Team)) {
    let Some(team) = team.upgrade() else { return };
    let on_change = {
        let mut team = team.borrow_mut();
        change(&mut team);
        if !team.marks.is_running() {
            team.markers.clear();
        }
        team.on_change.clone()
    };
    on_change.emit(());
}

fn hear(weak: &WeakTeam, seat: usize, heard: Heard) {
    update(weak, |team| {
        let Some(Some(marker)) = team.markers.get_mut(seat) else { return };
        match (heard, marker.task.take()) {
            (Some((_, Reply::Judged(report))), Some((row, _))) => {
                team.record(row, report);
                team.hand_out(weak, seat);
            }
            (Some(_), _) => team.hand_out(weak, seat),
            (None, Some((row, _))) => {
                team.record(
                    row,
                    team.marks.rows[row].0.unjudged("The checker could not get through it."),
                );
                team.markers[seat] = spawn(weak, seat);
            }
            (None, None) => (team.has_failed_to_load, team.marks.is_cancelled) = (true, true),
        }
    });
}

impl Team {
    fn record(&mut self, row: usize, report: Report) {
        self.marks.rows[row].1 = Some(report);
    }

    fn hand_out(&mut self, weak: &WeakTeam, seat: usize) {
        let (Some(row), Some(marker)) = (self.marks.next_row(), &mut self.markers[seat]) else {
            return;
        };
        marker
            .worker
            .send(&(Epoch::default(), Request::Judge(self.marks.rows[row].0.files.clone())));
        let weak = weak.clone();
        marker.task =
            Some((row, Timeout::new(MILLISECONDS_A_SUBMISSION, move || hear(&weak, seat, None))));
    }
}
