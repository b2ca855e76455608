//! What the workshop's worker does with each request.

mod build;
mod drawing;
mod endless;
mod run_clock;
mod session;
mod transcript;
mod travel;
mod workings;

use super::{
    project::Project,
    protocol::{Conditions, Ending, Pace, Phase, Progress, Reply, Request},
};
use crate::checker::judge;
use build::Build;
use session::Session;

/// Milliseconds since 1970.
pub(crate) type Clock = fn() -> f64;

pub(crate) struct Engine {
    clock: Clock,
    session: Option<Session>,
}

impl Engine {
    pub(crate) fn new(clock: Clock) -> Engine {
        Engine { clock, session: None }
    }

    pub(crate) fn answer(&mut self, request: Request) -> Vec<Reply> {
        let reply = match (request, &mut self.session) {
            (Request::Check(project), _) => Reply::Checked(Build::of(project).analysis()),
            (Request::Start { project, conditions, pace }, _) => {
                return self.start(project, conditions, pace);
            }
            (Request::Judge(files), _) => Reply::Judged(judge::check(&files)),
            (Request::Sample { files, chance, seed, trials }, _) => {
                Reply::Sampled(judge::sample(&files, chance, seed, trials))
            }
            (Request::Resume(input, pace), Some(session)) => session.resume(input, pace),
            (Request::Stop, Some(session)) => session.stop(),
            (Request::Show { from, to, focus }, Some(session)) => session.show(from, &to, &focus),
            (Request::Download, Some(session)) => Reply::Output(session.standard_output()),
            (Request::Download, None) => Reply::Output(String::new()),
            (_, None) => return Vec::new(),
        };
        vec![reply]
    }

    fn start(&mut self, project: Project, conditions: Conditions, pace: Pace) -> Vec<Reply> {
        // The last run's memory is given back before this one's is taken.
        self.session = None;
        let (analysis, launch) = match &conditions.case {
            Some(case) => Build::repeating(project, case),
            None => Build::of(project).launch(),
        };
        self.session = launch.and_then(|launch| Session::start(launch, conditions, self.clock));
        let progress = match &mut self.session {
            Some(session) => session.resume(None, pace),
            None => Reply::Progress(Progress {
                phase: Phase::Ended(Ending::NotCompiled),
                steps: 0,
                console: None,
                clock: Default::default(),
            }),
        };
        vec![Reply::Checked(analysis), progress]
    }
}

#[cfg(test)]
mod tests;
