//! Giving files other names.

use text::{InputError, quoted};

use crate::{
    File, Project,
    code::{characters, public_class},
    editing::is_class_name,
    files::base_name,
};

impl File {
    /// Where the class that it is named after is declared, in UTF-16 units.
    pub fn place_of_own_class(&self) -> Option<usize> {
        let class = class_of(&self.name)?;
        let (mut place, mut last_word) = (0, String::new());
        for run in characters(&self.text).chunk_by(|one, next| is_in_word(one) == is_in_word(next))
        {
            let piece: String = run.iter().map(|(letter, _)| letter).collect();
            if piece == class && ["class", "interface", "enum", "record"].contains(&&*last_word) {
                return Some(place);
            }
            place += piece.encode_utf16().count();
            if is_in_word(&run[0]) {
                last_word = piece;
            }
        }
        None
    }

    /// With its last `/`, unless it is empty.
    fn folder(&self) -> &str {
        &self.name[..self.name.len() - self.base_name().len()]
    }
}

impl Project {
    /// The whole name that a file would get.
    pub fn new_name(&self, index: usize, typed: &str) -> Result<String, InputError> {
        let file = &self.files[index];
        let typed = typed.trim();
        let class = typed.strip_suffix(".java").unwrap_or(typed);
        let name = match file.is_java() {
            true if is_class_name(class) => format!("{}{class}.java", file.folder()),
            true => return Err(InputError("Name it as a class, such as Card.".into())),
            false if typed.is_empty() || typed.ends_with(".java") || typed.ends_with('/') => {
                return Err(InputError("Name it as a data file, such as scores.txt.".into()));
            }
            false if typed.contains('/') => typed.trim_start_matches('/').to_owned(),
            false => format!("{}{typed}", file.folder()),
        };
        if name != file.name && self.has_file(&name) {
            return Err(InputError(format!("There is already a file called {}.", quoted(&name))));
        }
        Ok(name)
    }

    /// The class to run and the code pad follow. Only the compiler can find a class's other uses.
    pub fn rename_file(&mut self, index: usize, old_name: &str, name: String) {
        if let Some((old, new)) = class_of(old_name).zip(class_of(&name)) {
            self.call = with_word_replaced(&self.call, old, new);
            self.main = with_word_replaced(&self.main, old, new);
        }
        self.files[index].name = name;
    }
}

/// The class that a file of Java is named after.
pub fn class_of(path: &str) -> Option<&str> {
    base_name(path).strip_suffix(".java")
}

fn is_in_word(&(letter, is_code): &(char, bool)) -> bool {
    is_code && (letter.is_alphanumeric() || "_$".contains(letter))
}

/// In the code alone, and not in strings or comments.
fn with_word_replaced(text: &str, old: &str, new: &str) -> String {
    let mut result = String::new();
    for run in characters(text).chunk_by(|one, next| is_in_word(one) == is_in_word(next)) {
        let piece: String = run.iter().map(|(letter, _)| letter).collect();
        result += if piece == old && is_in_word(&run[0]) { new } else { &piece };
    }
    result
}

/// A browser or a file manager marks a second copy, as in `Game (1).java`, which Java refuses.
pub(crate) fn name_copies_as_their_originals(files: &mut [File]) {
    for index in 0..files.len() {
        let file = &files[index];
        let Some((stem, ending)) = file.base_name().rsplit_once('.') else { continue };
        let is_misnamed = file.is_java() && !is_class_name(stem);
        let stem = match is_misnamed.then(|| public_class(&file.text)).flatten() {
            Some(class) => class,
            None => without_mark_of_a_copy(stem).to_owned(),
        };
        let name = format!("{}{stem}.{ending}", file.folder());
        if name != file.name && files.iter().all(|other| other.name != name) {
            files[index].name = name;
        }
    }
}

fn without_mark_of_a_copy(stem: &str) -> &str {
    let numbered = stem.strip_suffix(')').and_then(|rest| rest.rsplit_once('('));
    let original = match numbered {
        Some((original, number)) if number.parse::<u32>().is_ok() => original.trim_end(),
        _ => stem,
    };
    let original = original.trim_end_matches(" - Copy").trim_end_matches(" copy");
    if original.is_empty() { stem } else { original }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn project(files: &[(&str, &str)]) -> Project {
        let files = files.iter().map(|&(name, text)| File { name: name.into(), text: text.into() });
        Project { files: files.collect(), ..Project::default() }
    }

    #[test]
    fn a_files_own_class_is_found_where_it_is_declared() {
        let file = |text| project(&[("a/Card.java", text)]).files.remove(0);
        assert_eq!(file("/* 😀 class Card */ @Card class Card {}").place_of_own_class(), Some(32));
        assert_eq!(file("void main() { Card card; }").place_of_own_class(), None);
    }

    #[test]
    fn the_class_to_run_and_the_pad_follow_a_file() {
        let mut renamed = project(&[("a/Card.java", "")]);
        (renamed.main, renamed.call) = ("Card".into(), "new Card(\"Card\")".into());
        let name = renamed.new_name(0, " Tile.java").unwrap();
        renamed.rename_file(0, "a/Card.java", name);
        let after = [&renamed.files[0].name, &renamed.main, &renamed.call];
        assert_eq!(after, ["a/Tile.java", "Tile", "new Tile(\"Card\")"]);
    }

    #[test]
    fn an_unfit_name_is_refused() {
        let project = project(&[("A.java", ""), ("B.java", ""), ("a.txt", "")]);
        for (index, name) in [(0, "B"), (0, "a b"), (0, "a.txt"), (2, "C.java"), (2, "")] {
            assert!(project.new_name(index, name).is_err(), "{name}");
        }
    }

    #[test]
    fn a_copy_takes_the_name_of_its_original_if_that_is_free() {
        let mut files = project(&[
            ("lab/Game (1).java", "class Game {}"),
            ("Card-2.java", "public class Card {}"),
            ("Deck - Copy (2).java", ""),
            ("scores(3).txt", ""),
            ("Hand.java", ""),
            ("Hand (1).java", ""),
            ("Other.java", "public class Wrong {}"),
        ])
        .files;
        name_copies_as_their_originals(&mut files);
        let names: Vec<_> = files.iter().map(|file| &*file.name).collect();
        let expected =
            "lab/Game.java,Card.java,Deck.java,scores.txt,Hand.java,Hand (1).java,Other.java";
        assert_eq!(names.join(","), expected);
    }
}
