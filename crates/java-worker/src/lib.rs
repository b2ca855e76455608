//! The workshop's web worker, which compiles, runs, steps through and checks Java.
//!
//! It answers the requests of `java-protocol`, and knows nothing of the page that sends them.

mod assistance;
mod build;
mod colours;
mod drawing;
mod endless;
mod last_compilation;
mod last_grader;
mod pad;
mod recursion;
mod run_clock;
mod session;
mod targets;
mod testing;
mod transcript;
mod travel;
mod workings;

use build::{Build, Obstacle};
use java_protocol::{Conditions, Epoch, Pace, Progress, Reply, Request, RunEnding, RunPhase};
use last_grader::LastGrader;
use marking::{assignment::Assignment, report::Case};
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

/// Answers requests. Tests drive it without a worker.
pub struct Engine {
    clock: Clock,
    grader: LastGrader,
    session: Option<RunSession>,
    reader: FolderReader,
}

impl Engine {
    pub fn new(clock: Clock) -> Engine {
        Engine {
            clock,
            grader: LastGrader::default(),
            session: None,
            reader: FolderReader::default(),
        }
    }

    pub fn answer(&mut self, request: Request) -> Vec<Reply> {
        let reply = match (request, &mut self.session) {
            (Request::Check(project, open_file), _) => {
                Reply::Checked(Build::check(&project, open_file, &mut self.reader))
            }
            (Request::Query(project, query), _) => {
                Reply::Answered(Box::new(assistance::answer(&project, &query, &mut self.reader)))
            }
            (Request::Start { project, conditions, pace }, _) => {
                return self.start(project, conditions, pace);
            }
            (Request::Repeat { assignment, project, case }, _) => {
                self.repeat(assignment, project, &case)
            }
            (Request::Judge(assignment, files), _) => {
                Reply::Judged(self.grader.of(assignment).map(|grader| grader.mark(&files)))
            }
            (Request::LeaveUnjudged(assignment, why), _) => {
                Reply::Judged(self.grader.of(assignment).map(|grader| grader.unjudged(&why)))
            }
            (Request::Sample { assignment, files, check, seed, trials }, _) => {
                Reply::Sampled(match self.grader.of(assignment) {
                    Ok(grader) => grader.tally(&files, &check, seed, trials),
                    Err(_) => Err("The assignment has a mistake.".into()),
                })
            }
            (Request::Rehearse(assignment), _) => {
                Reply::Rehearsed(Box::new(grader::rehearse(&assignment)))
            }
            (Request::MakeStarter(assignment), _) => {
                Reply::StarterMade(grader::make_starter(&assignment))
            }
            (Request::SuggestChecks(assignment), _) => {
                Reply::ChecksSuggested(grader::suggest_checks(&assignment))
            }
            (Request::Resume(input, pace), Some(session)) => session.resume(input, pace),
            (Request::Stop, Some(session)) => session.stop(),
            (Request::Show { from, to, focus }, Some(session)) => session.show(from, &to, &focus),
            (Request::Download, Some(session)) => Reply::Output(session.standard_output()),
            (Request::Download, None) => Reply::Output(String::new()),
            (_, None) => return Vec::new(),
        };
        self.with_news_of_the_pad(reply)
    }

    fn with_news_of_the_pad(&mut self, reply: Reply) -> Vec<Reply> {
        let outcomes = match (&reply, &mut self.session) {
            (Reply::Progress(progress), Some(session)) => session.pad_outcomes(&progress.phase),
            _ => None,
        };
        [reply].into_iter().chain(outcomes.map(Reply::Pad)).collect()
    }

    fn start(&mut self, project: Project, conditions: Conditions, pace: Pace) -> Vec<Reply> {
        // The last run's memory is given back before this one's is taken.
        self.session = None;
        let (analysis, launch) = Build::launch(&project, conditions.is_pad, &mut self.reader);
        let (mut pad_errors, mut otherwise) = (None, RunEnding::NotCompiled);
        match launch {
            Ok(launch) => self.session = RunSession::start(launch, conditions, self.clock),
            Err(Obstacle::Errors(errors)) => pad_errors = errors,
            Err(Obstacle::NothingToRun) => otherwise = RunEnding::NothingToRun,
        }
        let progress = self.first_slice(pace, otherwise);
        let mut replies = vec![Reply::Checked(analysis)];
        replies.extend(self.with_news_of_the_pad(progress));
        replies.extend(pad_errors.map(Reply::Pad));
        replies
    }

    fn repeat(&mut self, assignment: Assignment, project: Project, case: &Case) -> Reply {
        self.session = None;
        let grader = self.grader.of(assignment).ok();
        let repeat = grader.and_then(|grader| grader.repeat(&project.files, case));
        self.session =
            repeat.and_then(|repeat| RunSession::repeat(project, repeat, case, self.clock));
        self.first_slice(Pace::AheadOf(case.steps_before_the_fault()), RunEnding::NotCompiled)
    }

    fn first_slice(&mut self, pace: Pace, otherwise: RunEnding) -> Reply {
        match &mut self.session {
            Some(session) => session.resume(None, pace),
            None => Reply::Progress(Box::new(Progress {
                phase: RunPhase::Ended(otherwise),
                steps: 0,
                console: None,
                clock: Default::default(),
                tests: Vec::new(),
            })),
        }
    }
}

#[cfg(test)]
mod tests;
