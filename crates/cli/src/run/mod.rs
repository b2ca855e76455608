//! `loops-and-luck run`, which `scripts/java` builds and starts.

mod files;
mod neighbours;
mod sources;
mod terminal;
mod test_report;

use std::path::{Path, PathBuf};

use java::{
    Compilation, Options, Program, Run, RunnableClass, Severity, SourceFile, Span, compile,
};
use project::decoding::Encoding;

// Exit statuses. The last three are ones that a Java program is unlikely to choose.
const FAILED: i32 = 1;
const BAD_USAGE: i32 = 2;
const DID_NOT_COMPILE: i32 = 97;
const UNSUPPORTED: i32 = 98;
const OVER_A_LIMIT: i32 = 99;

/// Compiles Java files, or folders of them, and runs the program.
///
/// Only the files that the program or test names are compiled. A lone file finds those beside it.
/// It can read and write a copy of the current folder's text files. The real ones are never changed.
/// It exits as java would, or with 97 (did not compile), 98 (valid but not supported), 99 (over a
/// limit) or 2 (bad usage).
#[derive(clap::Args)]
#[command(args_override_self = true)]
pub(crate) struct Arguments {
    /// Java files, or folders of them.
    #[arg(required = true, value_name = "FILE")]
    paths: Vec<PathBuf>,
    /// Compile every file, or with --main what that class needs, and do not run.
    #[arg(long = "check")]
    only_checks: bool,
    /// Run the JUnit tests, and print a line for each. It exits with 1 if any fails, or else with 98
    /// if any is refused.
    #[arg(long = "test", conflicts_with_all = ["main_class", "for_main"])]
    runs_tests: bool,
    /// Turn assert statements on. Tests always have them.
    #[arg(long = "ea")]
    enables_assertions: bool,
    /// The class to run, where several have a main method. Otherwise it is the one in the first file
    /// that is named, or else Main.
    #[arg(long = "main", value_name = "CLASS")]
    main_class: Option<String>,
    /// Draw the same random numbers as any other run with this seed.
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// What source that is not UTF-8 is written in, such as windows-1252.
    #[arg(long, value_name = "NAME", value_parser = crate::encoding_named)]
    encoding: Option<&'static Encoding>,
    /// What the program's main is given.
    #[arg(last = true, value_name = "ARG")]
    for_main: Vec<String>,
}

/// Why the program was not started.
#[derive(Clone)]
struct Failure {
    status: i32,
    message: String,
}

impl Failure {
    fn new(status: i32, reason: impl AsRef<str>) -> Self {
        Self { status, message: format!("error: {}", reason.as_ref()) }
    }
}

pub(crate) fn exit_status(arguments: &Arguments) -> i32 {
    carry_out(arguments).unwrap_or_else(|failure| {
        terminal::complain(&failure.message);
        failure.status
    })
}

fn carry_out(arguments: &Arguments) -> Result<i32, Failure> {
    let sources = files::sources(&arguments.paths, arguments.encoding)?;
    if arguments.runs_tests && !arguments.only_checks {
        return test_report::run_tests(&sources, arguments);
    }
    let mains = sources.main_classes();
    let has_no_program = arguments.only_checks && arguments.main_class.is_none();
    let chosen = if has_no_program { None } else { Some(main_class(&mains, arguments)) };
    let files = match &chosen {
        Some(Ok(class)) => sources.needed_by(class)?,
        Some(Err(failure)) if failure.status == BAD_USAGE => return Err(failure.clone()),
        // An error or a hint may say why there is no such `main`, or it may be inherited.
        _ => sources.all()?,
    };
    let compilation = compile_aloud(files);
    let Some(program) = &compilation.program else { return Ok(rejection(&compilation)) };
    let (class, file) = match chosen {
        Some(Ok(class)) if !arguments.only_checks => (class.name.clone(), sources.path_of(class)),
        Some(Err(failure)) if !arguments.only_checks => {
            (inherited_main(program, arguments).ok_or(failure)?, &*arguments.paths[0])
        }
        _ => return Ok(0),
    };
    let mut run = new_run(program, &class, file, arguments);
    run.start_main(&class, &arguments.for_main)
        .map_err(|error| Failure::new(FAILED, format!("{class} cannot start: {error}.")))?;
    Ok(terminal::run_to_end(&mut run, |span| place(&compilation, span)))
}

fn compile_aloud(files: Vec<SourceFile>) -> Compilation {
    let compilation = compile(files);
    for diagnostic in &compilation.diagnostics {
        let label = if diagnostic.severity == Severity::Hint { "hint: " } else { "" };
        let place = place(&compilation, diagnostic.span);
        terminal::complain(&format!("{place}  {label}{}", diagnostic.message));
    }
    compilation
}

fn new_run(program: &Program, class: &str, file: &Path, arguments: &Arguments) -> Run {
    let options = Options {
        host: Box::new(terminal::Clock::with_draws(arguments.seed)),
        files: files::seen_by(class, file, &arguments.paths),
        enables_assertions: arguments.enables_assertions,
        ..Options::default()
    };
    Run::new(program, options)
}

fn place(compilation: &Compilation, span: Span) -> String {
    format!("{}:{}", compilation.file(span).base_name(), compilation.line(span))
}

fn rejection(compilation: &Compilation) -> i32 {
    let has = |severity| compilation.diagnostics.iter().any(|said| said.severity == severity);
    if has(Severity::Limit) {
        OVER_A_LIMIT
    } else if has(Severity::Error) {
        DID_NOT_COMPILE
    } else {
        UNSUPPORTED
    }
}

fn is_called(class: &str, wanted: &str) -> bool {
    class == wanted || class.rsplit('.').next() == Some(wanted)
}

fn inherited_main(program: &Program, arguments: &Arguments) -> Option<String> {
    let wanted = arguments.main_class.as_ref()?;
    program
        .main_classes()
        .into_iter()
        .map(|(class, _)| class)
        .find(|class| is_called(class, wanted))
}

fn main_class<'c>(
    classes: &'c [RunnableClass],
    arguments: &Arguments,
) -> Result<&'c RunnableClass, Failure> {
    let in_first_file =
        classes.iter().find(|class| class.file == 0).filter(|_| !arguments.paths[0].is_dir());
    let wanted = match (&arguments.main_class, in_first_file, classes) {
        (_, _, []) => {
            let advice =
                "No class has a main method. Add `public static void main(String[] args)` to one.";
            return Err(Failure::new(FAILED, advice));
        }
        (None, Some(class), _) | (None, _, [class]) => return Ok(class),
        (wanted, ..) => wanted.as_deref().unwrap_or("Main"),
    };
    let mut named: Vec<_> = classes.iter().filter(|class| class.name == wanted).collect();
    if named.is_empty() {
        named.extend(classes.iter().filter(|class| is_called(&class.name, wanted)));
    }
    let names = classes.iter().map(|class| class.name.as_str()).collect::<Vec<_>>().join(", ");
    match (&named[..], &arguments.main_class) {
        ([class], _) => Ok(class),
        ([class, ..], _) if Some(*class) == in_first_file => Ok(class),
        ([], Some(_)) => {
            Err(Failure::new(FAILED, format!("{wanted} has no main method. These have: {names}.")))
        }
        ([], None) => {
            Err(Failure::new(BAD_USAGE, format!("Choose a class to run with --main: {names}.")))
        }
        _ => Err(Failure::new(
            BAD_USAGE,
            format!("Several classes are called {wanted}. Name the file of the one to run first."),
        )),
    }
}
