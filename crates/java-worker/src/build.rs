//! A project, compiled.

use std::rc::Rc;

use grader::DRIVER;
use java::{
    Compilation, Diagnostic, DiagnosticCode, Frame, Method, Program, Severity, SourceFile, Span,
};
use java_protocol::{Analysis, Entries, Problem, ProblemKind, Target, scene::SourceRange};
use project::{File, Project, code::simple_name, layout};

use crate::{
    driver::driver,
    last_compilation::compile,
    targets::{FolderReader, Targets},
};

pub(super) struct Build {
    pub project: Project,
    compilation: Rc<Compilation>,
    /// For each compiled file, its index among the project's. A teacher's test has none.
    compiled: Vec<Option<usize>>,
}

pub(super) struct Launch {
    pub build: Build,
    pub program: Program,
    pub start: Start,
    /// The folder that it runs in.
    pub home: String,
}

pub(super) enum Start {
    Main(String),
    /// Places among the program's tests.
    Tests(Vec<usize>),
}

impl Build {
    fn of(project: &Project, compiled: Vec<usize>, extra: Option<SourceFile>) -> Build {
        let files = &project.files;
        let sources = compiled.iter().map(|&at| SourceFile::new(&files[at].name, &*files[at].text));
        let compilation = compile(sources.chain(extra).collect());
        let compiled = compiled.into_iter().map(Some).collect();
        Build { project: project.clone(), compilation, compiled }
    }

    /// As the grader compiled it, with the assignment's own files.
    pub(super) fn graded(
        project: Project,
        compilation: Compilation,
        compiled: Vec<Option<usize>>,
    ) -> Build {
        Build { project, compilation: Rc::new(compilation), compiled }
    }

    pub(super) fn program(&self) -> Option<&Program> {
        self.compilation.program.as_ref()
    }

    fn compiled_files(&self) -> Vec<usize> {
        self.compiled.iter().flatten().copied().collect()
    }

    /// What the class to run needs. With no such class, a typed call may need any file.
    fn for_target(project: &Project, targets: &Targets, target: Option<&Target>) -> Build {
        let compiled = match target {
            Some(target) => targets.reached_from(target.file),
            None => targets.java_files.clone(),
        };
        Build::of(project, compiled, None)
    }

    /// What is to be said of the class to run, and of the open file even if that class does not use it.
    pub(super) fn check(
        project: &Project,
        open_file: usize,
        reader: &mut FolderReader,
    ) -> Analysis {
        let targets = Targets::of(project, reader);
        let target = targets.entries.chosen_in(&project.main, open_file);
        let mut analysis = Build::for_target(project, &targets, target).analysis(&targets);
        let reached = targets.reached_from(open_file);
        if !reached.is_empty() && !analysis.files.contains(&open_file) {
            let mut problems = Build::of(project, reached.clone(), None).problems();
            problems.retain(|problem| !analysis.problems.contains(problem));
            analysis.problems.extend(problems);
            analysis.files.extend(reached);
        }
        analysis
    }

    fn problems(&self) -> Vec<Problem> {
        let problem = |diagnostic: &Diagnostic| Problem {
            kind: match diagnostic.severity {
                Severity::Error => ProblemKind::Error,
                Severity::Unsupported | Severity::Limit => ProblemKind::Unsupported,
                Severity::Hint => ProblemKind::Hint,
            },
            place: self.place(diagnostic.span),
            message: diagnostic.message.clone(),
        };
        self.compilation.diagnostics.iter().map(problem).collect()
    }

    fn analysis(&self, targets: &Targets) -> Analysis {
        let entries = match &self.compilation.program {
            _ if !targets.entries.targets.is_empty() => Some(targets.entries.clone()),
            Some(program) => {
                Some(Entries { targets: Vec::new(), calls: sample_calls(program.methods()) })
            }
            None => None,
        };
        Analysis { problems: self.problems(), files: self.compiled_files(), entries }
    }

    /// What is to be said of the project, and what to run, if anything can be.
    pub(super) fn launch(
        project: &Project,
        reader: &mut FolderReader,
    ) -> (Analysis, Option<Launch>) {
        let targets = Targets::of(project, reader);
        let target = targets.entries.chosen(&project.main);
        let build = Build::for_target(project, &targets, target);
        let mut analysis = build.analysis(&targets);
        if build.compilation.program.is_none() {
            return (analysis, None);
        }
        let launch = match target {
            Some(target) if target.is_tests => build.testing(&target.class),
            Some(target) => build.launching(|main| main == target.class),
            None if project.call.trim().is_empty() => None,
            None => {
                let build = build.with_caller();
                analysis.problems = build.problems();
                return (analysis, build.launching(|main| main.ends_with(DRIVER)));
            }
        };
        let launch = launch.map(|launch| match target {
            Some(Target { file, class, .. }) => {
                Launch { home: layout::home(&project.files[*file].name, class).into(), ..launch }
            }
            None => launch,
        });
        if launch.is_none() {
            let message = match target {
                Some(target) if target.is_tests => {
                    format!("JUnit finds no test in `{}`.", target.class)
                }
                Some(target) => {
                    format!("Java cannot start the `main` method of `{}`.", target.class)
                }
                None => "There is no `main` method. Write one, or type a call to run.".into(),
            };
            analysis.problems.push(Problem { kind: ProblemKind::Error, place: None, message });
        }
        (analysis, launch)
    }

    fn testing(self, class: &str) -> Option<Launch> {
        let program = self.compilation.program.clone()?;
        let tests = program.tests_of(class);
        if tests.is_empty() {
            return None;
        }
        Some(Launch { build: self, program, start: Start::Tests(tests), home: String::new() })
    }

    fn launching(self, is_it: impl Fn(&str) -> bool) -> Option<Launch> {
        let program = self.compilation.program.clone()?;
        let (class, _) = program.main_classes().into_iter().find(|(class, _)| is_it(class))?;
        Some(Launch { build: self, program, start: Start::Main(class), home: String::new() })
    }

    /// With a `main` that makes the typed call, and prints its result if it has one.
    fn with_caller(&self) -> Build {
        let call = self.project.call.trim().trim_end_matches(';');
        let methods = self.compilation.program.as_ref().map_or(&[][..], Program::methods);
        let is_named = |method: &&Method| call.contains(&simple_name(&method.class));
        let class = methods.iter().find(is_named).map_or("", |method| &method.class);
        let build = |statements: String| {
            Build::of(&self.project, self.compiled_files(), Some(driver(class, &statements)))
        };
        // Putting the result in an array is how one call can show any value, and arrays too.
        let printing = build(format!(
            "String $shown = Arrays.deepToString(new Object[] {{ {call}\n }});
             System.out.println($shown.substring(1, $shown.length() - 1));"
        ));
        let mut errors = printing.compilation.diagnostics.iter();
        if errors.any(|error| error.code == DiagnosticCode::VoidAssigned) {
            return build(format!("{call}\n;"));
        }
        printing
    }

    /// The index of the project's file that a span lies in, and its line there.
    pub(super) fn line(&self, span: Span) -> Option<(usize, u32)> {
        Some(((*self.compiled.get(span.file.0 as usize)?)?, self.compilation.line(span)))
    }

    /// Whether a frame is of the code that calls the student's: a typed call, or a teacher's test.
    pub(super) fn is_caller(&self, frame: &Frame) -> bool {
        frame.method.starts_with(DRIVER)
            || self.compiled.get(frame.span.file.0 as usize) == Some(&None)
    }

    /// Whether a static field, such as `Deck.count`, is of a class that the project never names.
    pub(super) fn is_callers_field(&self, name: &str) -> bool {
        let class = name.rsplit(['.', '$']).nth(1).unwrap_or_default();
        let names_it = |file: &File| file.name.contains(class) || file.text.contains(class);
        self.compiled.contains(&None) && !self.project.files.iter().any(names_it)
    }

    /// How many of the outermost frames are not drawn, so that one stands for all of the caller's.
    pub(super) fn undrawn_frames(&self, frames: &[Frame]) -> usize {
        frames.iter().take_while(|frame| self.is_caller(frame)).count().saturating_sub(1)
    }

    pub(super) fn place(&self, span: Span) -> Option<SourceRange> {
        let (file, line) = self.line(span)?;
        let text = &self.project.files[file].text;
        let units = |end: u32| text.get(..end as usize).unwrap_or(text).encode_utf16().count();
        Some(SourceRange { file, line, from: units(span.start), to: units(span.end) })
    }

    pub(super) fn text(&self, span: Span) -> &str {
        let text = &self.compilation.file(span).text;
        text.get(span.start as usize..span.end as usize).unwrap_or_default()
    }
}

fn sample_calls(methods: &[Method]) -> Vec<String> {
    const MOST: usize = 100;
    let is_constructor = |method: &Method| method.name == "<init>";
    let sample = |method: &Method| {
        let class = simple_name(&method.class);
        let name = &method.name;
        if !method.takes_object {
            return format!("{class}.{name}({})", sample_arguments(method));
        }
        let makers =
            methods.iter().filter(|other| is_constructor(other) && other.class == method.class);
        let maker = makers.min_by_key(|maker| maker.parameters.len());
        let made_with = maker.map(sample_arguments).unwrap_or_default();
        format!("new {class}({made_with}).{name}({})", sample_arguments(method))
    };
    methods.iter().filter(|method| !is_constructor(method)).take(MOST).map(sample).collect()
}

fn sample_arguments(method: &Method) -> String {
    let sample = |ty: &String| match ty.as_str() {
        "int" | "long" => "1".to_owned(),
        "double" => "1.0".to_owned(),
        "byte" | "short" | "float" => format!("({ty}) 1"),
        "boolean" => "true".to_owned(),
        "char" => "'a'".to_owned(),
        "String" => "\"\"".to_owned(),
        _ if ty.ends_with("[]") => format!("new {ty} {{}}"),
        _ => "null".to_owned(),
    };
    method.parameters.iter().map(sample).collect::<Vec<_>>().join(", ")
}
