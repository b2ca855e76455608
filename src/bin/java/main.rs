//! Compiles and runs Java in a terminal. `scripts/java` builds and starts it.

mod files;
mod request;
mod terminal;

use std::{env, process};

use loops_and_luck::java::{Compilation, FileId, Options, Program, Run, Severity, Span, compile};
use request::Request;

// Exit statuses. The last three are ones that a Java program is unlikely to choose.
const FAILED: i32 = 1;
const BAD_USAGE: i32 = 2;
const DID_NOT_COMPILE: i32 = 97;
const UNSUPPORTED: i32 = 98;
const OVER_A_LIMIT: i32 = 99;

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

fn main() {
    let words = env::args_os().skip(1).map(|word| word.to_string_lossy().into_owned());
    let outcome = Request::parse(words).and_then(|request| carry_out(&request));
    process::exit(outcome.unwrap_or_else(|failure| {
        terminal::complain(&failure.message);
        failure.status
    }));
}

fn carry_out(request: &Request) -> Result<i32, Failure> {
    if request.wants_help {
        print!("{}", request::USAGE);
        return Ok(0);
    }
    let compilation = compile(files::sources(&request.paths, request.encoding)?);
    for diagnostic in &compilation.diagnostics {
        let label = if diagnostic.severity == Severity::Hint { "hint: " } else { "" };
        let place = place(&compilation, diagnostic.span);
        terminal::complain(&format!("{place}  {label}{}", diagnostic.message));
    }
    let Some(program) = &compilation.program else { return Ok(rejection(&compilation)) };
    if request.only_checks {
        return Ok(0);
    }

    let class = main_class(program, request)?;
    let options = Options {
        host: Box::new(terminal::Clock::with_draws(request.seed)),
        files: files::copy_of_current_folder(),
        ..Options::default()
    };
    let mut run = Run::new(program, options);
    run.start_main(&class, &request.arguments)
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

fn main_class(program: &Program, request: &Request) -> Result<String, Failure> {
    let classes = program.main_classes();
    let named = |wanted: &str| {
        let is_short_for = |name: &str| name.rsplit('.').next() == Some(wanted);
        let exact = classes.iter().find(|(name, _)| name == wanted);
        exact.or_else(|| classes.iter().find(|(name, _)| is_short_for(name)))
    };
    let chosen = match &request.main_class {
        Some(wanted) => named(wanted),
        None if classes.len() == 1 => classes.first(),
        None if request.paths[0].is_dir() => named("Main"),
        None => classes.iter().find(|(_, span)| span.file == FileId(0)).or_else(|| named("Main")),
    };
    if let Some((name, _)) = chosen {
        return Ok(name.clone());
    }

    let names = classes.iter().map(|(name, _)| name.as_str()).collect::<Vec<_>>().join(", ");
    Err(match &request.main_class {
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
