//! The workshop's links.

use std::marker::PhantomData;

use assignments::BuiltIn;
use project::examples::Example;
use rules::random::Seed;
use text::{InputError, Keyword};

use super::{
    AT, Choice, Link, Name, Parameter, Problems, SEED, View, parameter::OptionalNumber,
    reader::LinkReader,
};

/// Files and their input, as Copy link packs them.
pub(crate) const CODE: Verbatim = Verbatim(Name("code"));
/// One file of Java, as it is written.
pub(crate) const SOURCE: Verbatim = Verbatim(Name("source"));
/// A students' copy of an assignment, packed whole.
pub(crate) const HANDOUT: Verbatim = Verbatim(Name("handout"));
/// The path of an assignment's zip on this site.
const ASSIGNMENT: Verbatim = Verbatim(Name("assignment"));
const EXAMPLE: Optional<Example> = Optional(Name("example"), PhantomData);
const TASK: Optional<BuiltIn> = Optional(Name("task"), PhantomData);
/// A row of the class that is open in this browser, from 1.
const STUDENT: OptionalNumber =
    OptionalNumber { name: Name("student"), label: "Student", least: 1, most: u32::MAX as u64 };
/// The check whose failure to show in that student's work.
const FAILURE: Verbatim = Verbatim(Name("failure"));
/// Has the program checked, and not run.
const CHECK: Choice<bool> = Choice { name: Name("check"), label: "Check", default: false };

/// Any text.
#[derive(Clone, Copy)]
pub(crate) struct Verbatim(Name);

impl Parameter for Verbatim {
    type Value = Option<String>;

    fn name(self) -> Name {
        self.0
    }

    fn default(self) -> Option<String> {
        None
    }

    fn parse(self, text: &str) -> Result<Option<String>, InputError> {
        Ok(Some(text.into()))
    }

    fn write(self, value: Option<String>) -> Option<String> {
        value
    }
}

/// A keyword, or none.
#[derive(Clone, Copy)]
struct Optional<K>(Name, PhantomData<K>);

impl<K: Keyword> Parameter for Optional<K> {
    type Value = Option<K>;

    fn name(self) -> Name {
        self.0
    }

    fn default(self) -> Option<K> {
        None
    }

    fn parse(self, text: &str) -> Result<Option<K>, InputError> {
        K::from_keyword(text).map(Some)
    }

    fn write(self, value: Option<K>) -> Option<String> {
        value.map(|choice| choice.keyword().into())
    }
}

/// The program that a link brings.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Cargo {
    Packed(String),
    Source(String),
    Example(Example),
    BuiltIn(BuiltIn),
    Hosted(String),
    Handout(String),
    Student { row: usize, check: Option<String> },
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct JavaSettings {
    pub cargo: Option<Cargo>,
    pub seed: Option<Seed>,
    pub step: Option<u64>,
    pub checks: bool,
}

impl JavaSettings {
    pub(crate) fn read(link: &Link) -> (JavaSettings, Problems) {
        let mut reader = LinkReader::new(link);
        let packed = reader.read(CODE).map(Cargo::Packed);
        let source = reader.read(SOURCE).map(Cargo::Source);
        let example = reader.read(EXAMPLE).map(Cargo::Example);
        let seed = reader.read(SEED);
        let step = reader.read(AT.up_to(usize::MAX));
        let built_in = reader.read(TASK).map(Cargo::BuiltIn);
        let hosted = reader.read(ASSIGNMENT).map(Cargo::Hosted);
        let handout = reader.read(HANDOUT).map(Cargo::Handout);
        let check = reader.read(FAILURE);
        let student =
            reader.read(STUDENT).map(|own| Cargo::Student { row: own as usize - 1, check });
        let checks = reader.read(CHECK);
        let cargo = packed.or(source).or(example).or(built_in).or(hosted).or(handout).or(student);
        (JavaSettings { cargo, seed, step, checks }, reader.finish())
    }
}

pub(crate) fn opening(source: String) -> Link {
    Link::to(View::Java).with(SOURCE, Some(source))
}

pub(crate) fn to_student(workshop: &Link, row: usize, check: Option<&str>) -> Link {
    workshop.with(STUDENT, Some(row as u64 + 1)).with(FAILURE, check.map(String::from))
}

pub(crate) fn hosted_at(path: String) -> Link {
    Link::to(View::Java).with(ASSIGNMENT, Some(path))
}

/// The assignment that a table grew from.
pub(crate) fn task_of(view: View) -> Option<Link> {
    let assignment = match view.table() {
        View::Roulette => BuiltIn::Roulette,
        View::Loops => BuiltIn::Loops,
        View::Deck => BuiltIn::Deck,
        _ => return None,
    };
    Some(Link::to(View::Java).with(TASK, Some(assignment)))
}

/// The link once what it brought has been changed or put away, so that a reload shows the draft.
/// A seed that came with a program goes with it.
pub(crate) fn unloaded(link: &Link) -> Link {
    let programs = [
        CODE.name(),
        SOURCE.name(),
        EXAMPLE.name(),
        TASK.name(),
        ASSIGNMENT.name(),
        HANDOUT.name(),
        STUDENT.name,
        FAILURE.name(),
    ];
    let bare = link.without(&programs).without(&[CHECK.name, AT.name]);
    if programs.into_iter().any(|name| link.has(name)) {
        bare.without(&[SEED.name()])
    } else {
        bare
    }
}
