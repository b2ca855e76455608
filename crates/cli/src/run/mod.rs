//! `loops-and-luck run`, which `scripts/java` builds and starts.

mod files;
mod terminal;
mod test_report;

use std::path::PathBuf;

use java::{Compilation, FileId, Options, Program, Run, Severity, Span, compile};
use project::decoding::Encoding;

// Exit statuses. The last three are ones that a Java program is unlikely to choose.
const FAILED: i32 = 1;
const BAD_USAGE: i32 = 2;
const DID_NOT_COMPILE: i32 = 97;
const UNSUPPORTED: i32 = 98;
const OVER_A_LIMIT: i32 = 99;

/// Compiles Java files, or folders of them, and runs the program.
///
/// It can read and write a copy of the current folder's text files. The real ones are never changed.
/// It exits as java would, or with 97 (did not compile), 98 (valid but not supported), 99 (over a
/// limit) or 2 (bad usage).
#[derive(clap::Args)]
#[command(args_override_self = true)]
pub(crate) struct Arguments {
    /// Java files, or folders of them.
    #[arg(required = true, value_name = "FILE")]
    paths: Vec<PathBuf>,
    /// Compile, and do not run.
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
    let compilation = compile(files::sources(&arguments.paths, arguments.encoding)?);
    for diagnostic in &compilation.diagnostics {
        let label = if diagnostic.severity == Severity::Hint { "hint: " } else { "" };
        let place = place(&compilation, diagnostic.span);
        terminal::complain(&format!("{place}  {label}{}", diagnostic.message));
    }
    let Some(program) = &compilation.program else { return Ok(rejection(&compilation)) };
    if arguments.only_checks {
        return Ok(0);
    }

    let options = Options {
        host: Box::new(terminal::Clock::with_draws(arguments.seed)),
        files: files::copy_of_current_folder(),
        enables_assertions: arguments.enables_assertions,
        ..Options::default()
    };
    let mut run = Run::new(program, options);
    if arguments.runs_tests {
        return test_report::run_tests(program, &mut run, |span| place(&compilation, span));
    }
    let class = main_class(program, arguments)?;
    run.start_main(&class, &arguments.for_main)
        .map_err(|error| Failure::new(FAILED, format!("{class} cannot start: {error}.")))?;
    Ok(terminal::run_to_end(&mut run, |span| place(&compilation, span)))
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

fn main_class(program: &Program, arguments: &Arguments) -> Result<String, Failure> {
    let classes = program.main_classes();
    let named = |wanted: &str| {
        let is_short_for = |name: &str| name.rsplit('.').next() == Some(wanted);
        let exact = classes.iter().find(|(name, _)| name == wanted);
        exact.or_else(|| classes.iter().find(|(name, _)| is_short_for(name)))
    };
    let chosen = match &arguments.main_class {
        Some(wanted) => named(wanted),
        None if classes.len() == 1 => classes.first(),
        None if arguments.paths[0].is_dir() => named("Main"),
        None => classes.iter().find(|(_, span)| span.file == FileId(0)).or_else(|| named("Main")),
    };
    if let Some((name, _)) = chosen {
        return Ok(name.clone());
    }

    let names = classes.iter().map(|(name, _)| name.as_str()).collect::<Vec<_>>().join(", ");
    Err(match &arguments.main_class {
        _ if classes.is_empty() => Failure::new(
            FAILED,
            "No class has a main method. Add `public static void main(String[] args)` to one.",
        ),
        Some(wanted) => {
            Failure::new(FAILED, format!("{wanted} has no main method. These have: {names}."))
        }
        None => Failure::new(BAD_USAGE, format!("Choose a class to run with --main: {names}.")),
    })
}
