//! Compiles and runs a program for a test.

use java::{Options, Run, SourceFile, Status, Stream, compile};

/// With the budget, this only ends a test whose program never would.
const MOST_TURNS: usize = 20_000;
/// Small, so that runs are paused in all manner of places.
const BUDGET: u64 = 100_003;

/// A program, and all that it is given.
#[derive(Default)]
pub(crate) struct Trial {
    /// Its main class, where several have a `main`.
    pub(crate) name: String,
    pub(crate) sources: Vec<SourceFile>,
    pub(crate) files: Vec<(String, String)>,
    pub(crate) arguments: Vec<String>,
    pub(crate) input: String,
}

impl Trial {
    pub(crate) fn of(name: &str, text: &str) -> Self {
        let sources = vec![SourceFile::new(format!("{name}.java"), text)];
        Self { name: name.to_owned(), sources, ..Self::default() }
    }

    /// Its standard output and exit status, or why it has none.
    pub(crate) fn run(&self) -> Result<(String, i32), String> {
        let compilation = compile(self.sources.clone());
        let Some(program) = &compilation.program else {
            let lines = compilation.diagnostics.iter().map(|said| {
                let file = compilation.file(said.span);
                let line = compilation.line(said.span);
                format!("{}:{line}  {}", file.name, said.message)
            });
            return Err(lines.collect::<Vec<_>>().join("\n"));
        };
        let classes = program.main_classes();
        let named = classes.iter().find(|(class, _)| *class == self.name);
        let (class, _) = named.or(classes.first()).ok_or("there is no main method")?;

        let mut run =
            Run::new(program, Options { files: self.files.clone(), ..Options::default() });
        run.start_main(class, &self.arguments).map_err(|error| error.to_string())?;
        let mut lines = self.input.split_inclusive('\n');
        for _ in 0..MOST_TURNS {
            let status = match run.resume(BUDGET) {
                Status::Paused | Status::Sleeping(_) => continue,
                Status::NeedsInput => {
                    match lines.next() {
                        Some(line) => run.give_input(line),
                        None => run.end_input(),
                    }
                    continue;
                }
                Status::Finished(_) => 0,
                Status::Exited(status) => status,
                Status::Threw(_) => 1,
                Status::Unsupported(sentence) => return Err(sentence),
            };
            return Ok((run.take_output().text(Stream::Out), status));
        }
        Err("it does not end".to_owned())
    }
}
