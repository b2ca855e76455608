//! A run of a program: starting it, feeding it, and going to any of its steps.

pub(crate) mod view;

use super::machine::host::{Host, SeededHost};
use super::machine::output::Output;
use super::program::{Method, Program};
use super::source::Span;
use view::{Object, ObjectId, Value, View};

/// How a run is set up.
pub struct Options {
    /// Where draws and the time come from. By default, a [`SeededHost`] of seed 0.
    pub host: Box<dyn Host>,
    /// The text files that the program can see, each a path and its text.
    pub files: Vec<(String, String)>,
    /// Whether to keep what [`Run::go_to`] needs. By default it is not kept.
    pub keeps_history: bool,
}

impl Default for Options {
    fn default() -> Self {
        Self { host: Box::new(SeededHost::new(0)), files: Vec::new(), keeps_history: false }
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

/// An exception that ended a run.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Uncaught {
    /// The full name of its class.
    pub class: String,
    /// The message that it was made with.
    pub message: Option<String>,
    /// Where the student's code was when it was made.
    pub span: Option<Span>,
    /// The step that threw it.
    pub step: u64,
    /// One plain sentence: "`i` is 5, but `cards` has places 0 to 4."
    pub explanation: Option<String>,
}

/// What a method can be called with.
#[derive(Clone, Debug, PartialEq)]
pub enum Argument {
    /// A primitive, null, or an object that an earlier call gave.
    Value(Value),
    /// A new `String`.
    Text(String),
    /// A new array of the parameter's type.
    Array(Vec<Argument>),
    /// A new `ArrayList`.
    List(Vec<Argument>),
}

/// Why a call could not be started.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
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
    output: Output,
}

impl Run {
    /// A run in which nothing has been started.
    pub fn new(_program: &Program, _options: Options) -> Self {
        Self { output: Output::default() }
    }

    /// Starts one of [`Program::main_classes`].
    pub fn start_main(&mut self, _class: &str, _arguments: &[String]) -> Result<(), StartError> {
        Err(StartError::NoSuchMethod)
    }

    /// Starts one of [`Program::methods`], giving up any call that is under way. Statics and the
    /// objects that earlier calls gave are kept. Steps count from 0 again.
    pub fn start(&mut self, _method: &Method, _arguments: &[Argument]) -> Result<(), StartError> {
        Err(StartError::NoSuchMethod)
    }

    /// Runs for about `budget` instructions, of a few nanoseconds each.
    pub fn resume(&mut self, _budget: u64) -> Status {
        Status::Finished(None)
    }

    /// Adds to the input. The program is handed it a line at a time, as in a terminal.
    pub fn give_input(&mut self, _text: &str) {}

    /// Says that there will be no more input.
    pub fn end_input(&mut self) {}

    /// What has been printed since this was last called.
    pub fn take_output(&mut self) -> Output {
        std::mem::take(&mut self.output)
    }

    /// The program's files as they are now, each a path and its text.
    pub fn files(&self) -> Vec<(String, String)> {
        Vec::new()
    }

    /// How many steps have been begun.
    pub fn steps(&self) -> u64 {
        0
    }

    /// The run as it was just before a step. None if it has not got there, or keeps no history of
    /// it. The run itself stays where it is, and can be resumed.
    pub fn go_to(&mut self, _step: u64) -> Option<View> {
        None
    }

    /// An object that a call gave, or that such an object leads to, as it is now.
    pub fn object(&mut self, _id: ObjectId) -> Option<Object> {
        None
    }
}
