//! The workshop's web worker, which compiles, runs, steps through and checks Java.
//!
//! It answers the requests of `java-protocol`, and knows nothing of the page that sends them.

mod build;
mod colours;
mod drawing;
mod endless;
mod last_compilation;
mod run_clock;
mod session;
mod targets;
mod testing;
mod transcript;
mod travel;
mod workings;

use build::Build;
use grader::{check, sample};
use java_protocol::{Conditions, Epoch, Pace, Progress, Reply, Request, RunEnding, RunPhase};
use project::Project;
use session::RunSession;
use targets::FolderReader;

/// Milliseconds since 1970.
type Clock = fn() -> f64;

/// Listens to the page. A panic here reaches the page as the worker's `error` event.
pub fn start() {
    let mut engine = Engine::new(js_sys::Date::now);
    worker_scope::listen(move |(epoch, request): (Epoch, Request)| {
        for reply in engine.answer(request) {
            worker_scope::post(&(epoch, reply));
        }
    });
    worker_scope::post(&(Epoch::default(), Reply::Ready));
}

struct Engine {
    clock: Clock,
    session: Option<RunSession>,
    reader: FolderReader,
}

impl Engine {
    fn new(clock: Clock) -> Engine {
        Engine { clock, session: None, reader: FolderReader::default() }
    }

    fn answer(&mut self, request: Request) -> Vec<Reply> {
        let reply = match (request, &mut self.session) {
            (Request::Check(project, open_file), _) => {
                Reply::Checked(Build::check(&project, open_file, &mut self.reader))
            }
            (Request::Start { project, conditions, pace }, _) => {
                return self.start(project, conditions, pace);
            }
            (Request::Judge(files), _) => Reply::Judged(check(&files)),
            (Request::Sample { files, chance, seed, trials }, _) => {
                Reply::Sampled(sample(&files, chance, seed, trials))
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
            None => Build::launch(&project, &mut self.reader),
        };
        self.session = launch.and_then(|launch| RunSession::start(launch, conditions, self.clock));
        let progress = match &mut self.session {
            Some(session) => session.resume(None, pace),
            None => Reply::Progress(Box::new(Progress {
                phase: RunPhase::Ended(RunEnding::NotCompiled),
                steps: 0,
                console: None,
                clock: Default::default(),
                tests: Vec::new(),
            })),
        };
        vec![Reply::Checked(analysis), progress]
    }
}

#[cfg(test)]
mod tests;
