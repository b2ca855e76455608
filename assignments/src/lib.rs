//! The students' copies of the folders beside this one, and telling which one some files answer.

use include_dir::{Dir, DirEntry, include_dir};
use marking::assignment::{Assignment, MANIFEST, Part, TASK};
use project::File;
use serde::{Deserialize, Serialize};
use text::Keyword;

/// The verdict's detail for work that answers none of them.
pub const UNRECOGNISED: &str = "No class in it answers the loops, roulette or deck assignment.";

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum BuiltIn {
    Loops,
    Roulette,
    Deck,
}

impl Keyword for BuiltIn {
    const CHOICES: &'static [Self] = &[Self::Loops, Self::Roulette, Self::Deck];

    fn keyword(self) -> &'static str {
        match self {
            Self::Loops => "loops",
            Self::Roulette => "roulette",
            Self::Deck => "deck",
        }
    }
}

/// Each folder is named, so that `solution` is never embedded.
static LOOPS: [(Part, Dir); 2] = [
    (Part::Starter, include_dir!("$CARGO_MANIFEST_DIR/loops/starter")),
    (Part::Tests, include_dir!("$CARGO_MANIFEST_DIR/loops/tests")),
];
static ROULETTE: [(Part, Dir); 2] = [
    (Part::Starter, include_dir!("$CARGO_MANIFEST_DIR/roulette/starter")),
    (Part::Tests, include_dir!("$CARGO_MANIFEST_DIR/roulette/tests")),
];
static DECK: [(Part, Dir); 3] = [
    (Part::Starter, include_dir!("$CARGO_MANIFEST_DIR/deck/starter")),
    (Part::Given, include_dir!("$CARGO_MANIFEST_DIR/deck/given")),
    (Part::Tests, include_dir!("$CARGO_MANIFEST_DIR/deck/tests")),
];

impl BuiltIn {
    pub fn students_copy(self) -> Assignment {
        let (task, manifest, parts): (_, _, &[_]) = match self {
            Self::Loops => (
                include_str!("../loops/assignment.md"),
                include_str!("../loops/assignment.toml"),
                &LOOPS,
            ),
            Self::Roulette => (
                include_str!("../roulette/assignment.md"),
                include_str!("../roulette/assignment.toml"),
                &ROULETTE,
            ),
            Self::Deck => (
                include_str!("../deck/assignment.md"),
                include_str!("../deck/assignment.toml"),
                &DECK,
            ),
        };
        let mut assignment = Assignment::default();
        assignment.set_text(TASK, task.into());
        assignment.set_text(MANIFEST, manifest.into());
        for (part, folder) in parts {
            let mut files: Vec<_> = folder.entries().iter().filter_map(text_file).collect();
            files.sort_by_key(|file| file.name != format!("{}.java", self.class()));
            assignment.set_part(*part, files);
        }
        assignment
    }

    /// It goes by words alone, so that files which do not compile are known too.
    pub fn answered_by(files: &[File]) -> Option<BuiltIn> {
        let sources = files.iter().filter(|file| file.is_java());
        let text: String = sources.flat_map(|file| file.text.split_whitespace()).collect();
        let text = text.to_lowercase();
        let signs = |own: &BuiltIn| {
            let has_class = text.contains(&format!("class{}", own.class().to_lowercase()));
            let methods = own.methods().iter().filter(|name| text.contains(&format!("{name}(")));
            // Many an assignment has a class called `Deck`.
            methods.count() + usize::from(has_class) * if *own == Self::Deck { 1 } else { 2 }
        };
        Self::CHOICES.iter().copied().max_by_key(signs).filter(|best| signs(best) >= 2)
    }

    fn class(self) -> &'static str {
        match self {
            Self::Loops => "FrootLoops",
            Self::Roulette => "Roulette",
            Self::Deck => "Deck",
        }
    }

    /// In lower case. Any deck may have `shuffle`, `deal` and `cardsLeft`.
    fn methods(self) -> &'static [&'static str] {
        match self {
            Self::Loops => &["red", "green", "purple", "blue", "orange"],
            Self::Roulette => {
                &["welcome", "getmenuchoice", "getnumber", "getbet", "determinecolor", "report"]
            }
            Self::Deck => &["taketopcard", "returncards", "shufflein"],
        }
    }
}

fn text_file(entry: &DirEntry) -> Option<File> {
    let text = entry.as_file()?.contents_utf8()?;
    Some(File { name: entry.path().to_str()?.into(), text: text.into() })
}
