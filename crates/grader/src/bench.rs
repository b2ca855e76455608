//! One submission, compiled with the assignment as far as it will go, and whose fault the rest is.

use java::{
    Anatomy, Compilation, DeclaredMethod, DiagnosticCode, Fact, FactKind, FileId, Gap, GapExtent,
    Program, Salvage, Severity, SourceFile, Span,
};
use marking::assignment::Part;
use project::File;

use crate::{
    arranging::{arrange, classes_of, simple},
    calls::{self, DRIVER},
    judging::Judgement,
    key::Key,
    materials::{Materials, is_in},
};

pub(crate) struct Bench<'a> {
    pub materials: &'a Materials,
    pub key: &'a Key,
    salvage: Salvage,
    /// The student's files are compiled first. This is the index of each among all of theirs.
    work: Vec<usize>,
    /// Whether its errors may all come of our putting the teacher's files in place of its own.
    compiles_as_it_came: bool,
    data: Vec<File>,
}

impl<'a> Bench<'a> {
    pub(crate) fn new(
        materials: &'a Materials,
        key: &'a Key,
        work: &[File],
    ) -> Result<Self, Judgement> {
        let arrangement = arrange(work, &materials.sources, &key.classes, key.is_from_a_solution)
            .map_err(|class| {
            Judgement::unsure(format!(
                "`{class}` is declared twice, and it is not clear which is meant."
            ))
        })?;
        let (indexes, own): (Vec<_>, Vec<_>) = arrangement.work.into_iter().unzip();
        let mut sources = sources_of(own.iter().chain(&arrangement.teachers));
        if !materials.calls.is_empty() {
            let driver = calls::driver(&materials.calls, &key.classes);
            sources.push(SourceFile::new(format!("{DRIVER}.java"), driver));
        }
        let parts = [Part::Starter, Part::Given].map(|part| materials.assignment.part(part));
        // Of two files with one name, the later counts.
        let data = parts[0].iter().chain(work).chain(&parts[1]).filter(|file| !file.is_java());
        let mut bench = Bench {
            materials,
            key,
            salvage: java::salvage(sources),
            work: indexes,
            compiles_as_it_came: false,
            data: data.cloned().collect(),
        };
        let has_errors = bench.gaps_in_work().any(|gap| gap.cause.severity == Severity::Error);
        bench.compiles_as_it_came = has_errors && compiles_alone(work, &parts[1]);
        Ok(bench)
    }

    /// Fails if there is nothing to run.
    pub(crate) fn runnable(self) -> Result<Self, Judgement> {
        let compilation = self.compilation();
        match compilation.diagnostics.first() {
            Some(_) if compilation.program.is_some() => Ok(self),
            Some(_) if self.gaps_in_work().next().is_some() => Err(self.compiles()),
            Some(cause) => Err(Judgement::unsure(&cause.message)),
            None => Ok(self),
        }
    }

    pub(crate) fn compilation(&self) -> &Compilation {
        &self.salvage.compilation
    }

    pub(crate) fn into_compilation(self) -> Compilation {
        self.salvage.compilation
    }

    pub(crate) fn program(&self) -> Option<&Program> {
        self.compilation().program.as_ref()
    }

    /// The student's methods that do nothing but give a field.
    pub(crate) fn getters(&self) -> impl Iterator<Item = &DeclaredMethod> {
        self.anatomy().methods.iter().filter(|method| {
            let only_reads = matches!(
                self.anatomy().facts_in(method.span),
                [Fact { kind: FactKind::Read(_), .. }]
            );
            let can_be_asked = method.parameters.is_empty() && !method.is_private;
            self.is_work(method.span) && can_be_asked && only_reads
        })
    }

    pub(crate) fn anatomy(&self) -> &Anatomy {
        &self.salvage.anatomy
    }

    pub(crate) fn gaps(&self) -> &[Gap] {
        &self.salvage.gaps
    }

    pub(crate) fn text(&self, span: Span) -> &str {
        self.compilation().file(span).text.get(span.range()).unwrap_or_default()
    }

    /// The name of a span's file, and its line.
    pub(crate) fn place(&self, span: Span) -> (String, u32) {
        (self.compilation().file(span).name.clone(), self.compilation().line(span))
    }

    pub(crate) fn is_work(&self, span: Span) -> bool {
        (span.file.0 as usize) < self.work.len()
    }

    pub(crate) fn is_test(&self, span: Span) -> bool {
        self.teachers_file(span.file).is_some_and(|file| !is_in(Part::Given, &file.name))
    }

    fn teachers_file(&self, file: FileId) -> Option<&File> {
        self.materials.sources.get((file.0 as usize).checked_sub(self.work.len())?)
    }

    pub(crate) fn work_files(&self) -> Vec<FileId> {
        (0..self.work.len() as u32).map(FileId).collect()
    }

    /// For each compiled file, the student's that it is. A given one may be there too, unchanged.
    pub(crate) fn places_in(&self, work: &[File]) -> Vec<Option<usize>> {
        let teachers = self.materials.sources.iter().enumerate().map(|(at, file)| {
            let span = Span { file: FileId((self.work.len() + at) as u32), ..Span::default() };
            let compiled = &self.compilation().file(span).text;
            work.iter().position(|own| *own.text == **compiled && is_in(Part::Given, &file.name))
        });
        self.work.iter().copied().map(Some).chain(teachers).collect()
    }

    pub(crate) fn data(&self) -> &[File] {
        &self.data
    }

    /// The class that has the `main` to give input to.
    pub(crate) fn main_class(&self) -> Result<String, Judgement> {
        let mut mains = self.program().map(Program::main_classes).unwrap_or_default();
        mains.retain(|(_, span)| !self.is_test(*span));
        let wanted = self.materials.manifest.main.as_ref().or(self.key.main.as_ref());
        if let Some((class, _)) =
            mains.iter().find(|(class, _)| wanted.is_some_and(|own| simple(own) == simple(class)))
        {
            return Ok(class.clone());
        }
        if self.lost_declarations().next().is_some() {
            return Err(Judgement::unrun());
        }
        if wanted.is_some() || mains.iter().any(|(_, span)| self.is_work(*span)) {
            mains.retain(|(_, span)| self.is_work(*span));
        }
        match &mains[..] {
            [] => Err(Judgement::fail("There is no `main` method to run.")),
            [(class, _)] => Ok(class.clone()),
            [(one, _), (other, _), ..] => Err(Judgement::unsure(format!(
                "Both `{one}` and `{other}` have a `main`, and it is not clear which is meant."
            ))),
        }
    }

    fn gaps_in_work(&self) -> impl Iterator<Item = &Gap> {
        self.gaps().iter().filter(|gap| self.is_work(gap.span))
    }

    /// Without these, sound code may have errors, or run differently.
    pub(crate) fn lost_declarations(&self) -> impl Iterator<Item = &Gap> {
        self.gaps_in_work()
            .filter(|gap| matches!(gap.extent, GapExtent::Declaration | GapExtent::File))
    }

    /// Whether a gap in the student's files is surely their own mistake.
    fn is_students_error(&self, gap: &Gap) -> bool {
        let earlier = self.gaps().iter().take_while(|other| *other != gap);
        let follows_a_loss =
            earlier.into_iter().any(|other| self.lost_declarations().any(|lost| lost == other));
        gap.cause.severity == Severity::Error && !self.compiles_as_it_came && !follows_a_loss
    }

    pub(crate) fn compiles(&self) -> Judgement {
        if let Some(gap) = self.gaps_in_work().find(|gap| self.is_students_error(gap)) {
            return Judgement::fail(&gap.sentence);
        }
        match self.gaps_in_work().next() {
            Some(gap) if self.compiles_as_it_came => Judgement::unsure(format!(
                "It compiles as it came, but not beside the assignment's own classes: {}",
                gap.sentence
            )),
            Some(gap) => Judgement::unsure(&gap.sentence),
            None => Judgement::pass("Every file compiles."),
        }
    }

    /// The verdict on a run that was refused, which may have come to a gap.
    pub(crate) fn refusal(&self, sentence: &str) -> Judgement {
        match self.gaps().iter().find(|gap| sentence.starts_with(&gap.sentence)) {
            Some(gap) => self.blame(gap),
            None => Judgement::unsure(sentence),
        }
    }

    /// The package and the name of an expected class, which the work has in another package.
    fn misplaced_class(&self) -> Option<(&str, &str)> {
        let compiled = |file| {
            let source = self.compilation().file(Span { file, ..Span::default() });
            File { name: source.name.clone(), text: source.text.as_str().into() }
        };
        let classes = classes_of(&self.work_files().into_iter().map(compiled).collect::<Vec<_>>());
        let is_misplaced = |class: &&String| {
            !classes.contains(class) && classes.iter().any(|own| simple(own) == simple(class))
        };
        self.key.classes.iter().find(is_misplaced)?.rsplit_once('.')
    }

    /// The verdict on a probe that needs what a gap left out.
    pub(crate) fn blame(&self, gap: &Gap) -> Judgement {
        if self.is_work(gap.span) {
            return match &gap.extent {
                GapExtent::Body(method) if self.is_students_error(gap) => {
                    Judgement::fail(format!("`{method}` does not compile: {}", gap.sentence))
                }
                _ => Judgement::unsure(&gap.sentence),
            };
        }
        if self.lost_declarations().next().is_some() {
            return Judgement::unrun();
        }
        // A field that is lost takes with it every body that uses it.
        let is_root = |other: &&Gap| {
            other.span.file == gap.span.file && other.extent == GapExtent::Declaration
        };
        let root = self.gaps().iter().find(is_root).unwrap_or(gap);
        if root.cause.severity != Severity::Error {
            Judgement::unsure(&root.sentence)
        } else if self.key.doubtful_places.contains(&self.place(root.cause.span)) {
            Judgement::unsure(format!(
                "Either the work lacks something or the test has a mistake, and there is no solution to tell which: {}",
                root.sentence
            ))
        } else if let Some((package, class)) = self.misplaced_class() {
            Judgement::fail(format!(
                "`{class}` is not in the task's package. Begin its file with `package {package};`."
            ))
        } else if root.cause.code == DiagnosticCode::NeedsObject {
            // The compiler's advice is to change the call, which is the teacher's.
            Judgement::fail("The check calls your method with no object, so mark it `static`.")
        } else {
            Judgement::fail(format!(
                "A name or a heading is not as the task asks, so the check cannot call your code: {}",
                root.cause.message
            ))
        }
    }
}

fn sources_of<'f>(files: impl Iterator<Item = &'f File>) -> Vec<SourceFile> {
    files
        .filter(|file| file.is_java())
        .map(|file| SourceFile::new(&file.name, &*file.text))
        .collect()
}

/// With only those given classes that it has no copy of.
fn compiles_alone(work: &[File], given: &[File]) -> bool {
    let own = classes_of(work);
    let is_lacked = |file: &&File| {
        let classes = classes_of(std::slice::from_ref(file));
        !classes.iter().any(|class| own.iter().any(|other| simple(other) == simple(class)))
    };
    let compiles = |sources| java::compile(sources).program.is_some();
    compiles(sources_of(work.iter()))
        || (given.iter().any(|file| is_lacked(&file))
            && compiles(sources_of(work.iter().chain(given.iter().filter(is_lacked)))))
}
