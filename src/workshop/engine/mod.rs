//! What the workshop's worker does with each request.

mod build;
mod drawing;
mod endless;
mod session;
mod transcript;
mod travel;
mod workings;

use super::{
    project::Project,
    protocol::{Ending, Phase, Reply, Request},
};
use crate::checker::{judge, report::Case};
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
            (Request::Start { project, seed, case }, _) => return self.start(project, seed, case),
            (Request::Judge(files), _) => Reply::Judged(judge::check(&files)),
            (Request::Sample { files, chance, seed, trials }, _) => {
                Reply::Sampled(judge::sample(&files, chance, seed, trials))
            }
            (Request::Resume(input), Some(session)) => session.resume(input),
            (Request::Stop, Some(session)) => session.stop(),
            (Request::Show { from, to, focus }, Some(session)) => session.show(from, &to, &focus),
            (Request::Download, Some(session)) => Reply::Output(session.standard_output()),
            (Request::Download, None) => Reply::Output(String::new()),
            (_, None) => return Vec::new(),
        };
        vec![reply]
    }

    fn start(&mut self, project: Project, seed: u64, case: Option<Case>) -> Vec<Reply> {
        // The last run's memory is given back before this one's is taken.
        self.session = None;
        let ((analysis, launch), host) = match case {
            Some(case) => (Build::repeating(project, &case), case.host()),
            None => (Build::of(project).launch(), session::host(seed, self.clock)),
        };
        self.session = launch.and_then(|launch| Session::start(launch, host, self.clock));
        let progress = match &mut self.session {
            Some(session) => session.resume(None),
            None => Reply::Progress {
                phase: Phase::Ended(Ending::NotCompiled),
                steps: 0,
                console: None,
            },
        };
        vec![Reply::Checked(analysis), progress]
    }
}

#[cfg(test)]
mod tests;
