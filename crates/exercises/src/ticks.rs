//! Which exercises a student has solved. docs/practice.md gives the format.

use rules::{
    storage::{Store, Unavailable},
    stored_lines::Format,
};
use text::{InputError, Keyword};

use crate::Exercise;

const FORMAT: Format = Format { name: "ticks", version: 1 };
const KEY: &str = "practice-ticks";

/// Names, in the order of their solving. Those that this release does not know are kept too, since another may.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Ticks(Vec<String>);

impl Ticks {
    /// Room for a thousand names.
    pub const MOST_BYTES: usize = 20_000;

    pub fn of(exercise: Exercise) -> Ticks {
        Ticks(vec![exercise.name.into()])
    }

    pub fn kept_in(store: &dyn Store) -> Ticks {
        Ticks(FORMAT.read(store, KEY))
    }

    /// Those that are there stay, whichever tab put them there.
    pub fn add_to(&self, store: &dyn Store) -> Result<(), Unavailable> {
        let Ticks(mut names) = Ticks::kept_in(store);
        for name in &self.0 {
            if !names.contains(name) {
                names.push(name.clone());
            }
        }
        FORMAT.write(store, KEY, &names)
    }

    pub fn file(&self) -> String {
        FORMAT.text(&self.0)
    }

    /// The file may have been through an editor, or a mail program.
    pub fn from_file(text: &str) -> Result<Ticks, InputError> {
        let text = text.trim_start_matches('\u{feff}').to_ascii_lowercase();
        let mut lines = text.lines().map(str::trim).filter(|line| !line.is_empty());
        match lines.next().and_then(|title| FORMAT.version_of(title)) {
            Some(version) if version == FORMAT.version => {
                Ok(Ticks(lines.map(String::from).collect()))
            }
            Some(version) if version > FORMAT.version => Err(InputError(
                "That file is from a newer version of this site. Update, and open it again.".into(),
            )),
            _ => Err(Ticks::wrong_file()),
        }
    }

    pub fn wrong_file() -> InputError {
        InputError("That is not a file of ticks. Choose one that Save ticks made.".into())
    }

    pub fn has(&self, exercise: Exercise) -> bool {
        self.0.iter().any(|name| name == exercise.name)
    }

    pub fn count_among(&self, exercises: &[Exercise]) -> usize {
        exercises.iter().filter(|&&exercise| self.has(exercise)).count()
    }

    /// The first that is still to do after this one, going round to the start.
    pub fn next_after(&self, last: Option<Exercise>) -> Option<Exercise> {
        let all = Exercise::CHOICES;
        let place = all.iter().position(|&own| Some(own) == last).unwrap_or(0);
        let (earlier, later) = all.split_at(place);
        later.iter().chain(earlier).copied().find(|&own| Some(own) != last && !self.has(own))
    }
}

#[cfg(test)]
mod tests {
    use rules::storage::MemoryStore;

    use super::*;

    const FORMAT_1: &str = include_str!("../../../tests/fixtures/ticks-v1.txt");
    const ALL: &[Exercise] = Exercise::CHOICES;

    fn ticks(exercises: &[Exercise]) -> Ticks {
        Ticks(exercises.iter().map(|exercise| exercise.name.into()).collect())
    }

    #[test]
    fn format_1_opens_from_a_file_and_from_storage_and_keeps_unknown_names() {
        let store = MemoryStore::default();
        store.set(KEY, FORMAT_1).unwrap();
        let read = Ticks::from_file(FORMAT_1).unwrap();
        assert_eq!((read.count_among(ALL), read.file()), (3, FORMAT_1.into()));
        assert_eq!(Ticks::kept_in(&store), read);
    }

    #[test]
    fn a_file_that_an_editor_has_saved_is_the_same() {
        let edited = format!("\u{feff}\r\n{}", FORMAT_1.to_uppercase().replace('\n', " \r\n\r\n"));
        assert_eq!(Ticks::from_file(&edited), Ticks::from_file(FORMAT_1));
        assert_eq!(Ticks::from_file(&Ticks::default().file()), Ok(Ticks::default()));
    }

    #[test]
    fn another_file_is_refused_with_the_reason() {
        let refusal = |text| Ticks::from_file(text).unwrap_err().to_string();
        assert!(refusal("loops-and-luck ticks 2\n").contains("newer"));
        for text in ["", "red-or-black\n", "loops-and-luck roulette 1\n"] {
            assert!(refusal(text).contains("not a file of ticks"));
        }
    }

    #[test]
    fn adding_loses_no_tick_and_leaves_a_later_format_alone() {
        let store = MemoryStore::default();
        for place in [0, 1, 0] {
            Ticks::of(ALL[place]).add_to(&store).unwrap();
        }
        assert_eq!(Ticks::kept_in(&store), ticks(&ALL[..2]));
        store.set(KEY, "loops-and-luck ticks 2\n").unwrap();
        assert!(Ticks::of(ALL[0]).add_to(&store).is_err());
    }

    #[test]
    fn the_next_passes_over_what_is_done_and_goes_round() {
        let done = ticks(&[ALL[0], ALL[3]]);
        assert_eq!(done.next_after(None), Some(ALL[1]));
        assert_eq!(done.next_after(Some(ALL[2])), Some(ALL[4]));
        assert_eq!(done.next_after(ALL.last().copied()), Some(ALL[1]));
        assert_eq!(ticks(&ALL[1..]).next_after(Some(ALL[0])), None);
    }
}
