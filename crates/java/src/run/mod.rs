//! A run of a program: starting it, feeding it, and going to any of its steps.

mod calls;
mod history;
mod loops;
mod program;
mod search;
mod testing;

use super::instruction_set::classes::{ClassIndex, Kind};
use super::instruction_set::code::FunctionIndex;
use super::instruction_set::entries::{Method, Shape};
use super::machine::arguments::Argument;
use super::machine::environment::Environment;
use super::machine::files::Files;
use super::machine::host::{Host, SeededHost};
use super::machine::native::Word;
use super::machine::output::Output;
use super::machine::state::State;
use super::machine::uncaught::Uncaught;
use super::machine::view::{Object, ObjectId, Value, View};
use super::machine::{Halt, Machine};
use super::source::FileId;
use history::History;
pub use loops::RunningLoop;
pub use program::Program;
pub use search::Direction;

/// How a run is set up.
pub struct Options {
    /// Where draws and the time come from. By default, a [`SeededHost`] of seed 0.
    pub host: Box<dyn Host>,
    /// The text files that the program can see, each a path and its text.
    pub files: Vec<(String, String)>,
    /// Whether to keep what [`Run::go_to`] needs. By default it is not kept.
    pub keeps_history: bool,
    /// Whether `assert` statements run, as with `java -ea`. By default they do only in tests.
    pub enables_assertions: bool,
    /// The instructions that a test with no timeout of its own may take, past which it is refused.
    /// By default 2 billion, which is some seconds.
    pub work_per_test: u64,
    /// The student's files, in which a test looks for their classes. By default, those that hold
    /// no test.
    pub work_files: Option<Vec<FileId>>,
    /// How many trials a chart that a test offers runs, on the host's draws, which ends that test.
    /// By default 0: the chart is only described.
    pub chart_trials: u64,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            host: Box::new(SeededHost::new(0)),
            files: Vec::new(),
            keeps_history: false,
            enables_assertions: false,
            work_per_test: 2_000_000_000,
            work_files: None,
            chart_trials: 0,
        }
    }
}

/// Why [`Run::resume`] came back.
#[derive(Clone, Debug, PartialEq)]
pub enum Status {
    /// The budget is spent.
    Paused,
    /// It waits for [`Run::give_input`] or [`Run::end_input`].
    NeedsInput,
    /// It called `Thread.sleep` with this many milliseconds. Wait or not, and resume.
    Sleeping(u64),
    /// The method returned, with its value unless it is `void`. A constructor gives its object.
    Finished(Option<Value>),
    /// It called `System.exit`.
    Exited(i32),
    /// Nothing caught an exception. Java's report of it has been printed to `System.err`.
    Threw(Uncaught),
    /// It came to valid Java that does not run here, which the sentence names.
    Unsupported(String),
}

/// Why a call could not be started.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum StartError {
    /// The class has no `main`, or the method is another program's.
    #[error("there is no such method")]
    NoSuchMethod,
    /// There are too many arguments or too few, or one is of the wrong type.
    #[error("the arguments do not fit the method")]
    WrongArguments,
}

/// One program's heap, statics, input and output. To stop it, stop resuming it.
pub struct Run {
    program: Program,
    state: State,
    environment: Environment,
    keeps_history: bool,
    work_per_test: u64,
    work_files: Option<Vec<FileId>>,
    history: Option<History>,
    /// What the call gives back, unless it is `void`.
    result: Option<Kind>,
    /// How the call ended, if it has.
    ending: Option<Status>,
    /// Input that waits for the end of its line.
    unfinished_line: String,
}

impl Run {
    /// A run in which nothing has been started.
    pub fn new(program: &Program, options: Options) -> Self {
        let mut state = State::new(program.code(), Files::new(options.files));
        if options.enables_assertions {
            state.enable_assertions(program.code());
        }
        Self {
            program: program.clone(),
            state,
            work_per_test: options.work_per_test,
            work_files: options.work_files,
            environment: Environment {
                chart_trials: options.chart_trials,
                ..Environment::new(options.host)
            },
            keeps_history: options.keeps_history,
            history: None,
            result: None,
            ending: Some(Status::Finished(None)),
            unfinished_line: String::new(),
        }
    }

    /// Starts one of [`Program::main_classes`].
    pub fn start_main(&mut self, class: &str, arguments: &[String]) -> Result<(), StartError> {
        let mut mains = self.program.code().entries.mains.iter();
        let main = mains.find(|main| main.class == class).ok_or(StartError::NoSuchMethod)?.function;
        let element = Box::new(Shape::Object(ClassIndex::STRING));
        let shape = Shape::Array { class: ClassIndex::STRING_ARRAY, element };
        let strings = Argument::Array(arguments.iter().cloned().map(Argument::Text).collect());
        let array = self.machine().arguments(&[shape], &[strings]);
        self.begin(main, true, array.ok_or(StartError::WrongArguments)?, None);
        Ok(())
    }

    /// Starts one of [`Program::methods`], giving up any call that is under way. Statics and the
    /// objects that earlier calls gave are kept. Steps count from 0 again.
    pub fn start(&mut self, method: &Method, arguments: &[Argument]) -> Result<(), StartError> {
        let program = self.program.clone();
        let index = program.methods().iter().position(|own| own == method);
        let callable = &program.code().entries.callables[index.ok_or(StartError::NoSuchMethod)?];
        let words = self.machine().arguments(&callable.parameters, arguments);
        let words = words.ok_or(StartError::WrongArguments)?;
        self.begin(callable.function, callable.is_constructor, words, callable.result);
        Ok(())
    }

    /// An entry that makes an object has it before its arguments.
    fn begin(
        &mut self,
        entry: FunctionIndex,
        makes_object: bool,
        mut arguments: Vec<Word>,
        result: Option<Kind>,
    ) {
        if makes_object {
            arguments.insert(0, Word::default());
        }
        self.state.start(self.program.code().function(entry), &arguments);
        self.history =
            self.keeps_history.then(|| History::new(&mut self.state, &mut self.environment));
        self.result = result;
        self.ending = None;
    }

    /// Runs for about `budget` instructions, of a few nanoseconds each. Once the call has ended,
    /// this only says again how it did.
    pub fn resume(&mut self, budget: u64) -> Status {
        if let Some(ending) = &self.ending {
            return ending.clone();
        }
        let ending = match self.run(budget) {
            Halt::OutOfFuel | Halt::Watched => return Status::Paused,
            Halt::NeedsInput => return Status::NeedsInput,
            Halt::Sleep(millis) => {
                self.environment.host.sleep(millis);
                return Status::Sleeping(millis);
            }
            Halt::Returned(word) => {
                Status::Finished(self.result.map(|kind| self.machine().result(word, kind)))
            }
            Halt::Exited(status) => Status::Exited(status),
            Halt::Uncaught(thrown) => Status::Threw(self.machine().describe_uncaught(thrown)),
            Halt::Refused(sentence) => Status::Unsupported(sentence),
        };
        self.ending.insert(ending).clone()
    }

    fn run(&mut self, mut budget: u64) -> Halt {
        loop {
            let slice = budget.min(self.history.as_ref().map_or(u32::MAX.into(), History::slice));
            self.state.fuel = slice as i64;
            let halt = self.machine().run();
            let work = self.state.fuel.abs_diff(slice as i64);
            if let Some(history) = &mut self.history {
                history.advance(work, self.program.code(), &mut self.state, &mut self.environment);
            }
            budget = budget.saturating_sub(work);
            if budget == 0 || !matches!(halt, Halt::OutOfFuel) {
                return halt;
            }
        }
    }

    fn machine(&mut self) -> Machine<'_> {
        self.environment.is_replaying = false;
        self.program.machine(&mut self.state, &mut self.environment)
    }

    /// A machine for a copy of the state, which leaves no trace on the run.
    fn replay<'a>(&'a mut self, copy: &'a mut State) -> Machine<'a> {
        self.environment.is_replaying = true;
        self.program.machine(copy, &mut self.environment)
    }

    /// Adds to the input. The program is handed it a line at a time, as in a terminal.
    pub fn give_input(&mut self, text: &str) {
        if self.environment.input_has_ended {
            return;
        }
        for piece in text.split_inclusive('\n') {
            self.unfinished_line.push_str(piece);
            if piece.ends_with('\n') {
                self.environment.input.push(std::mem::take(&mut self.unfinished_line));
            }
        }
    }

    /// Says that there will be no more input.
    pub fn end_input(&mut self) {
        if !self.unfinished_line.is_empty() {
            self.environment.input.push(std::mem::take(&mut self.unfinished_line));
        }
        self.environment.input_has_ended = true;
    }

    /// What has been printed since this was last called.
    pub fn take_output(&mut self) -> Output {
        std::mem::take(&mut self.environment.output)
    }

    /// The program's files as they are now, each a path and its text.
    pub fn files(&self) -> Vec<(String, String)> {
        let files = &self.state.files;
        let texts = files.paths().filter_map(|path| Some((path, files.read(path)?)));
        texts.map(|(path, text)| (path.to_owned(), text.to_string())).collect()
    }

    /// How many steps have been begun.
    pub fn steps(&self) -> u64 {
        self.state.steps_begun(self.program.code())
    }

    /// The run as it was just before a step. None if it has not got there, or keeps no history of
    /// it: history ends after 8 million draws. The run itself stays where it is.
    pub fn go_to(&mut self, step: u64) -> Option<View> {
        if step >= self.steps() {
            return None;
        }
        let mut copy = self.history.as_ref()?.before(step)?;
        let mut machine = self.replay(&mut copy);
        if !machine.replay_to(step) {
            return None;
        }
        machine.view(step)
    }

    /// An object that a call gave, or that such an object leads to, as it is now.
    pub fn object(&mut self, id: ObjectId) -> Option<Object> {
        if self.machine().is_container(id) {
            let mut copy = self.state.clone();
            self.replay(&mut copy).object(id)
        } else {
            self.machine().object(id)
        }
    }
}
