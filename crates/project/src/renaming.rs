//! Giving files other names.

use text::{InputError, quoted};

use crate::{
    File, Project,
    code::{characters, public_class},
    editing::is_class_name,
};

impl File {
    /// With its last `/`, unless it is empty.
    fn folder(&self) -> &str {
        &self.name[..self.name.len() - self.base_name().len()]
    }
}

impl Project {
    /// A file of Java takes its class along, wherever the code names it.
    pub fn rename_file(&mut self, index: usize, typed: &str) -> Result<(), InputError> {
        let file = &self.files[index];
        let typed = typed.trim();
        let class = file.base_name().strip_suffix(".java").map(str::to_owned);
        let new_class = typed.strip_suffix(".java").unwrap_or(typed);
        let name = match class {
            Some(_) if is_class_name(new_class) => format!("{}{new_class}.java", file.folder()),
            Some(_) => return Err(InputError("Name it as a class, such as Card.".into())),
            None if typed.is_empty() || typed.ends_with(".java") || typed.ends_with('/') => {
                return Err(InputError("Name it as a data file, such as scores.txt.".into()));
            }
            None if typed.contains('/') => typed.trim_start_matches('/').to_owned(),
            None => format!("{}{typed}", file.folder()),
        };
        if name == file.name {
            return Ok(());
        }
        if self.has_file(&name) {
            return Err(InputError(format!("There is already a file called {}.", quoted(&name))));
        }
        if let Some(class) = class {
            self.rename_class(index, &class, new_class)?;
        }
        self.files[index].name = name;
        Ok(())
    }

    fn rename_class(&mut self, index: usize, old: &str, new: &str) -> Result<(), InputError> {
        let own = self.files[index].clone();
        // Where several folders have a class of this name, each means its own.
        let has_namesake =
            self.files.iter().any(|file| file.base_name() == own.base_name() && *file != own);
        let mut changed = Vec::new();
        for (index, file) in self.files.iter().enumerate() {
            if !file.is_java() || (has_namesake && file.folder() != own.folder()) {
                continue;
            }
            let text = with_word_replaced(&file.text, old, new);
            if text == *file.text {
                continue;
            }
            if with_word_replaced(&file.text, new, "") != *file.text {
                let (new, file) = (quoted(new), quoted(&file.name));
                return Err(InputError(format!("{new} already means something in {file}.")));
            }
            changed.push((index, text));
        }
        for (index, text) in changed {
            self.files[index].text = text.into();
        }
        self.call = with_word_replaced(&self.call, old, new);
        self.main = with_word_replaced(&self.main, old, new);
        Ok(())
    }
}

/// In the code alone, and not in strings or comments.
fn with_word_replaced(text: &str, old: &str, new: &str) -> String {
    let is_in_word = |&(letter, is_code): &(char, bool)| {
        is_code && (letter.is_alphanumeric() || "_$".contains(letter))
    };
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
    fn a_class_is_renamed_with_its_file_wherever_code_names_it() {
        let game = "class Game { Card card = new Card(\"Card\"); Cards all; } // Card";
        let mut renamed = project(&[("Card.java", "public class Card {}"), ("Game.java", game)]);
        renamed.rename_file(0, " Tile.java").unwrap();
        let game = "class Game { Tile card = new Tile(\"Card\"); Cards all; } // Card";
        assert_eq!(renamed, project(&[("Tile.java", "public class Tile {}"), ("Game.java", game)]));
    }

    #[test]
    fn another_folders_class_of_the_same_name_is_left_alone() {
        let mut renamed = project(&[("a/A.java", "class A {}"), ("b/A.java", "class A {}")]);
        renamed.rename_file(1, "B").unwrap();
        assert_eq!(renamed, project(&[("a/A.java", "class A {}"), ("b/B.java", "class B {}")]));
    }

    #[test]
    fn an_unfit_name_changes_nothing() {
        let before = project(&[("A.java", "class A { String s; }"), ("B.java", ""), ("a.txt", "")]);
        for (index, name) in [
            (0, "B"),
            (0, "String"),
            (0, "class"),
            (0, "a b"),
            (0, "a.txt"),
            (2, "C.java"),
            (2, ""),
        ] {
            let mut after = before.clone();
            assert!(after.rename_file(index, name).is_err(), "{name}");
            assert_eq!(after, before);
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
