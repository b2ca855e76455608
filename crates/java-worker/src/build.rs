//! A project, compiled.

use std::rc::Rc;

use grader::DRIVER;
use java::{Compilation, Diagnostic, Fix, Frame, Method, Program, Severity, SourceFile, Span};
use java_protocol::{
    Analysis, Entries, PadOutcome, Problem, ProblemKind, Target,
    assistance::{Cure, Replacement},
    scene::SourceRange,
};
use project::{File, Project, code::simple_name, layout};

use crate::{
    last_compilation::compile,
    pad::Pad,
    targets::{FolderReader, Targets},
};

pub(super) struct Build {
    pub project: Project,
    compilation: Rc<Compilation>,
    /// For each compiled file, its index among the project's. A teacher's test has none.
    compiled: Vec<Option<usize>>,
    /// Given where it is the code pad's lines that run.
    pub pad: Option<Pad>,
}

pub(super) struct Launch {
    pub build: Build,
    pub program: Program,
    pub start: Start,
    /// The folder that it runs in.
    pub home: String,
}

pub(super) enum Obstacle {
    /// With what the code pad's lines say of them, if it is those that were to be run.
    Errors(Option<Vec<PadOutcome>>),
    NothingToRun,
}

pub(super) enum Start {
    Main(String),
    /// The method that holds the lines, and the constructor of the object that it needs.
    Pad {
        maker: Method,
        method: Method,
    },
    /// Places among the program's tests.
    Tests(Vec<usize>),
}

impl Build {
    fn of(project: &Project, compiled: Vec<usize>, extra: Option<SourceFile>) -> Build {
        let files = &project.files;
        let sources = compiled.iter().map(|&at| SourceFile::new(&files[at].name, &*files[at].text));
        let compilation = compile(sources.chain(extra).collect());
        let compiled = compiled.into_iter().map(Some).collect();
        Build { project: project.clone(), compilation, compiled, pad: None }
    }

    /// As the grader compiled it, with the assignment's own files.
    pub(super) fn graded(
        project: Project,
        compilation: Compilation,
        compiled: Vec<Option<usize>>,
    ) -> Build {
        Build { project, compilation: Rc::new(compilation), compiled, pad: None }
    }

    pub(super) fn program(&self) -> Option<&Program> {
        self.compilation.program.as_ref()
    }

    fn compiled_files(&self) -> Vec<usize> {
        self.compiled.iter().flatten().copied().collect()
    }

    /// What the class to run needs. With no such class, every file is looked at.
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
            cure: diagnostic.fix.as_ref().and_then(|fix| self.cure(fix)),
        };
        let diagnostics = self.compilation.diagnostics.iter();
        diagnostics.filter(|own| !self.is_in_pad(own.span)).map(problem).collect()
    }

    fn cure(&self, fix: &Fix) -> Option<Cure> {
        let replacements = fix.edits.iter().map(|edit| {
            Some(Replacement { place: self.place(edit.span)?, text: edit.text.clone() })
        });
        Some(Cure { label: fix.label.clone(), replacements: replacements.collect::<Option<_>>()? })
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

    /// What is to be said of the project, and what to run. Where nothing can be, and it was the
    /// code pad that was to run, there is what is wrong with its lines.
    pub(super) fn launch(
        project: &Project,
        is_pad: bool,
        reader: &mut FolderReader,
    ) -> (Analysis, Result<Launch, Obstacle>) {
        let targets = Targets::of(project, reader);
        let target = targets.entries.chosen(&project.main);
        if (is_pad || target.is_none()) && project.pad_lines().next().is_some() {
            let build = Build::of_pad(project, targets.compact_file(&project.main), reader);
            let errors = build.pad.as_ref().map(|pad| pad.errors(&build.compilation));
            let entries = target.map(|_| targets.entries.clone());
            let analysis = Analysis { entries, ..build.analysis(&targets) };
            return (analysis, build.launching_pad().ok_or(Obstacle::Errors(errors)));
        }
        let build = Build::for_target(project, &targets, target);
        let mut analysis = build.analysis(&targets);
        if build.compilation.program.is_none() {
            return (analysis, Err(Obstacle::Errors(None)));
        }
        let launch = match target {
            Some(target) if target.is_tests => build.testing(&target.class),
            Some(target) => build.launching(&target.class),
            None => None,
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
                None => {
                    "There is no `main` method. Write one, or try your classes in the code pad."
                        .into()
                }
            };
            analysis.problems.push(Problem {
                kind: ProblemKind::Error,
                place: None,
                message,
                cure: None,
            });
        }
        (analysis, launch.ok_or(Obstacle::NothingToRun))
    }

    fn testing(self, class: &str) -> Option<Launch> {
        let program = self.compilation.program.clone()?;
        let tests = program.tests_of(class);
        if tests.is_empty() {
            return None;
        }
        Some(Launch { build: self, program, start: Start::Tests(tests), home: String::new() })
    }

    fn launching(self, class: &str) -> Option<Launch> {
        let program = self.compilation.program.clone()?;
        let (class, _) = program.main_classes().into_iter().find(|(own, _)| own == class)?;
        Some(Launch { build: self, program, start: Start::Main(class), home: String::new() })
    }

    /// The code pad's lines, with the files that they name.
    fn of_pad(project: &Project, host: Option<usize>, reader: &mut FolderReader) -> Build {
        let mut pad = Pad::of(project, host);
        let SourceFile { name, text } = pad.driver();
        let mut with_driver = project.clone();
        let at = host.unwrap_or(project.files.len());
        with_driver.files.resize(project.files.len().max(at + 1), File::default());
        with_driver.files[at] = File { name, text: text.into() };
        let mut reached = Targets::of(&with_driver, reader).reached_from(at);
        reached.retain(|&index| index != at);
        let mut build = Build::of(project, reached.clone(), Some(pad.driver()));
        if pad.learn_from(&build.compilation) {
            build = Build::of(project, reached, Some(pad.driver()));
        }
        build.compiled.extend(host.map(Some));
        Build { pad: Some(pad), ..build }
    }

    fn launching_pad(self) -> Option<Launch> {
        let program = self.compilation.program.clone()?;
        let method = program.methods().iter().find(|method| method.name == DRIVER)?.clone();
        let is_its_maker = |other: &&Method| other.name == "<init>" && other.class == method.class;
        let maker = program.methods().iter().find(is_its_maker)?.clone();
        let start = Start::Pad { maker, method };
        Some(Launch { build: self, program, start, home: String::new() })
    }

    fn is_in_pad(&self, span: Span) -> bool {
        self.pad.as_ref().is_some_and(|pad| pad.holds(&self.compilation, span))
    }

    /// The index of the project's file that a span lies in, and its line there.
    pub(super) fn line(&self, span: Span) -> Option<(usize, u32)> {
        let file = (*self.compiled.get(span.file.0 as usize)?)?;
        (!self.is_in_pad(span)).then(|| (file, self.compilation.line(span)))
    }

    /// Whether a frame is of the code that calls the student's: the code pad, or a teacher's test.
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
        Some(source_range(&self.project, file, line, span))
    }

    pub(super) fn text(&self, span: Span) -> &str {
        let text = &self.compilation.file(span).text;
        text.get(span.start as usize..span.end as usize).unwrap_or_default()
    }
}

pub(super) fn source_range(project: &Project, file: usize, line: u32, span: Span) -> SourceRange {
    let text = &project.files[file].text;
    let units = |end: u32| text.get(..end as usize).unwrap_or(text).encode_utf16().count();
    SourceRange { file, line, from: units(span.start), to: units(span.end) }
}

fn sample_calls(methods: &[Method]) -> Vec<String> {
    const MOST: usize = 3;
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
