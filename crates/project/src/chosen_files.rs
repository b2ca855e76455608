//! Files from the student's disk, on their way to being a program.

use std::collections::BTreeSet;

use text::{InputError, counted, listed, quoted};

use crate::{
    File, Project,
    archive::{Damaged, Zip, is_zip},
    decoding::{Encoding, Undecodable, convert, decode},
    files::{
        DATA_ENDINGS, MOST_BYTES, MOST_FILES, MOST_MEGABYTES, base_name, ending, file_names_in,
        is_made_by_a_tool, or_note_if_binary,
    },
    renaming::name_copies_as_their_originals,
};

/// A zipped project may be mostly libraries and compiled classes.
const LARGEST_ZIP: f64 = 50.0 * 1024.0 * 1024.0;
/// What compilers and editors make, which nobody misses.
const TOOLS_ENDINGS: [&str; 4] = ["class", "ctxt", "bluej", "iml"];
/// Where tools keep copies of the student's data.
const OUTPUT_FOLDERS: [&str; 5] = ["bin", "build", "out", "target", "doc"];
/// Of a file with some other ending, which is read in case the program names it.
const LARGEST_OTHER: f64 = 1024.0 * 1024.0;
const NOT_TEXT: [&str; 9] = ["png", "jpg", "jpeg", "gif", "pdf", "jar", "wav", "mp3", "docx"];
const MOST_NAMED: usize = 5;

/// Files that have been read, and not yet decoded.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct ChosenFiles {
    files: Vec<(String, Vec<u8>)>,
    /// Text of other kinds, which is opened only if the Java names it.
    others: Vec<(String, Vec<u8>)>,
    left_out: Vec<String>,
    has_zip: bool,
    /// Whether they are to join the open program, and not make a new one.
    pub are_additions: bool,
}

/// A file whose encoding has to be chosen.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct UndecodedFile {
    pub name: String,
    pub error: Undecodable,
}

fn past_limit(path: &str, limit: &str) -> InputError {
    InputError(format!(
        "A program can have {limit}, and {} takes it past that.",
        quoted(base_name(path))
    ))
}

fn is_a_copy(path: &str) -> bool {
    path.split('/').any(|part| OUTPUT_FOLDERS.contains(&part))
}

fn belongs(path: &str) -> bool {
    let ending = ending(path);
    let is_data = DATA_ENDINGS.contains(&&*ending) && !is_a_copy(path);
    (ending == "java" || is_data) && !is_made_by_a_tool(path)
}

impl ChosenFiles {
    /// Whether a chosen file's bytes are wanted. One that is too large is refused before it is read.
    pub fn wants(&mut self, path: &str, size: f64) -> Result<bool, InputError> {
        if is_zip(path) {
            if size > LARGEST_ZIP {
                return Err(InputError(format!(
                    "A zip can be 50 MB, and {} is more.",
                    quoted(path)
                )));
            }
            return Ok(true);
        }
        if !belongs(path) {
            return Ok(self.may_be_named(path, size));
        }
        if size > MOST_BYTES as f64 {
            return Err(past_limit(path, &format!("{MOST_MEGABYTES} MB")));
        }
        Ok(true)
    }

    /// Notes it as left out too, if its owner might miss it.
    fn may_be_named(&mut self, path: &str, size: f64) -> bool {
        let ending = ending(path);
        let is_hidden = path.split('/').any(|part| part.starts_with('.') || part == "__MACOSX");
        if is_hidden || TOOLS_ENDINGS.contains(&&*ending) {
            return false;
        }
        self.left_out.push(base_name(path).to_owned());
        let may_be_text = size <= LARGEST_OTHER && !NOT_TEXT.contains(&&*ending);
        may_be_text && !is_a_copy(path) && !is_made_by_a_tool(path)
    }

    fn named_others(&self) -> Vec<&(String, Vec<u8>)> {
        let sources = self.files.iter().filter(|(name, _)| name.ends_with(".java"));
        let names: BTreeSet<_> = sources.flat_map(|(_, bytes)| file_names_in(bytes)).collect();
        // A file that was picked to be added is meant, whatever its ending.
        let is_picked = |path: &str| self.are_additions && !self.has_zip && !path.contains('/');
        let is_wanted = |path: &str| is_picked(path) || names.contains(base_name(path).as_bytes());
        self.others.iter().filter(|(path, _)| is_wanted(path)).collect()
    }

    /// A zip stands for the files in it.
    pub fn add(&mut self, path: &str, bytes: Vec<u8>) -> Result<(), InputError> {
        if is_zip(path) {
            self.has_zip = true;
            return self.unzip(path, &bytes);
        }
        let bytes_held = |files: &[(String, Vec<u8>)]| {
            files.iter().map(|(_, own)| own.len()).sum::<usize>() + bytes.len()
        };
        if !belongs(path) {
            let has_room = self.files.len() + self.others.len() < MOST_FILES
                && bytes_held(&self.files) + bytes_held(&self.others) <= MOST_BYTES;
            let bytes = or_note_if_binary(bytes);
            if has_room && decode(&bytes, None).is_ok() {
                self.others.push((path.to_owned(), bytes));
            }
            return Ok(());
        }
        if self.files.len() >= MOST_FILES {
            return Err(past_limit(path, &counted(MOST_FILES, "file")));
        }
        if bytes_held(&self.files) > MOST_BYTES {
            return Err(past_limit(path, &format!("{MOST_MEGABYTES} MB")));
        }
        let mut name = match path.rsplit_once('.') {
            Some((stem, _)) if ending(path) == "java" => format!("{stem}.java"),
            _ => path.to_owned(),
        };
        while self.files.iter().any(|(own, _)| *own == name) {
            name.insert_str(0, "another/");
        }
        let bytes = if name.ends_with(".java") { bytes } else { or_note_if_binary(bytes) };
        self.files.push((name, bytes));
        Ok(())
    }

    fn unzip(&mut self, path: &str, bytes: &[u8]) -> Result<(), InputError> {
        let damaged = |why: Damaged| InputError(format!("{} {why}.", quoted(path)));
        let mut zip = Zip::open(bytes).map_err(damaged)?;
        for file in zip.files().map_err(damaged)? {
            if is_zip(&file.path) {
                self.left_out.push(base_name(&file.path).to_owned());
            } else if self.wants(&file.path, file.size as f64)? {
                self.add(&file.path, zip.read(&file).map_err(damaged)?)?;
            }
        }
        Ok(())
    }

    /// Whether a file of this name is among them, in any folder and any case.
    pub fn has(&self, name: &str) -> bool {
        self.files.iter().any(|(path, _)| base_name(path).eq_ignore_ascii_case(name))
    }

    /// Loose data, with no Java beside it, can only be meant for the open program.
    pub fn are_only_data(&self) -> bool {
        !self.files.is_empty()
            && !self.has_zip
            && self.files.iter().all(|(path, _)| !path.contains('/'))
            && self.require_java().is_err()
    }

    pub fn require_java(&self) -> Result<(), InputError> {
        if self.files.iter().any(|(name, _)| name.ends_with(".java")) {
            return Ok(());
        }
        Err(InputError(
            "There is no .java file there. Choose Java files, their folder, or a zip of it.".into(),
        ))
    }

    /// Files that are not UTF-8 are read in the encoding, if one is given.
    pub fn project(&self, encoding: Option<&'static Encoding>) -> Result<Project, UndecodedFile> {
        let mut files = Vec::new();
        for (name, bytes) in self.files.iter().chain(self.named_others()) {
            let text = decode(bytes, encoding)
                .map_err(|error| UndecodedFile { name: base_name(name).to_owned(), error })?;
            files.push(File::as_opened(name.clone(), &text));
        }
        name_copies_as_their_originals(&mut files);
        shorten_names(&mut files);
        files.sort_by_cached_key(|file| {
            (!file.is_java(), !file.text.contains("void main"), file.name.clone())
        });
        Ok(Project { files, ..Project::default() })
    }

    /// The first line that is not UTF-8, as it reads in an encoding.
    pub fn sample(&self, encoding: &'static Encoding) -> String {
        const LONGEST: usize = 120;
        let sample = |(_, bytes): &(String, Vec<u8>)| {
            let line = decode(bytes, None).err()?.line;
            let (text, _, _) = convert(encoding, bytes);
            let line = text.lines().nth(line - 1).unwrap_or_default();
            Some(line.trim().chars().take(LONGEST).collect())
        };
        self.files.iter().find_map(sample).unwrap_or_default()
    }

    /// What to say of the files that were passed over.
    pub fn omission(&self) -> Option<String> {
        let opened: BTreeSet<_> = self.named_others().iter().map(|own| base_name(&own.0)).collect();
        let left_out: Vec<_> =
            self.left_out.iter().filter(|own| !opened.contains(&***own)).collect();
        if left_out.is_empty() {
            return None;
        }
        let mut names: Vec<_> = left_out.iter().take(MOST_NAMED).map(|name| quoted(name)).collect();
        if left_out.len() > MOST_NAMED {
            names.push(counted(left_out.len() - MOST_NAMED, "other file"));
        }
        Some(format!("Only Java and its text files were opened, and not {}.", listed(&names, "or")))
    }
}

/// Java's folders say nothing that its `package` line does not, but a data file keeps its place in
/// the project, where the program will look for it.
fn shorten_names(files: &mut [File]) {
    let common_folder = |files: &[File]| {
        let (folder, _) = files.first()?.name.split_once('/')?;
        let prefix = format!("{folder}/");
        let is_in_paths = folder == "src" && !files.iter().all(File::is_java);
        let is_common = files.iter().all(|file| file.name.starts_with(&prefix));
        (is_common && !is_in_paths).then_some(prefix.len())
    };
    while let Some(length) = common_folder(files) {
        for file in files.iter_mut() {
            file.name.drain(..length);
        }
    }
    // Where two files have one name, or data lies beside Java, the folders say which belong together.
    let top_folders = |is_java: bool| -> BTreeSet<_> {
        let of_its_kind = files.iter().filter(|file| file.is_java() == is_java);
        of_its_kind.filter_map(|file| Some(file.name.split_once('/')?.0)).collect()
    };
    let is_data_beside_java =
        top_folders(true).intersection(&top_folders(false)).any(|&folder| folder != "src");
    let mut names = BTreeSet::new();
    if !is_data_beside_java
        && files.iter().filter(|file| file.is_java()).all(|file| names.insert(file.base_name()))
    {
        for file in files.iter_mut().filter(|file| file.is_java()) {
            file.name = file.base_name().to_owned();
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::archive::download;

    fn unzipped(files: &[(&str, &str)]) -> Result<ChosenFiles, InputError> {
        let files = files.iter().map(|&(name, text)| File { name: name.into(), text: text.into() });
        let project = Project { files: files.collect(), ..Project::default() };
        let (name, bytes) = download("Lab", &project);
        let mut chosen_files = ChosenFiles::default();
        chosen_files.add(&name, bytes)?;
        chosen_files.require_java()?;
        Ok(chosen_files)
    }

    fn names(chosen_files: &ChosenFiles) -> Vec<String> {
        chosen_files.project(None).unwrap().files.into_iter().map(|file| file.name).collect()
    }

    #[test]
    fn an_ides_project_opens_as_the_students_own_files_and_names_the_rest() {
        let chosen_files = unzipped(&[
            ("Lab/src/cards/Card.java", "\u{feff}class Card {}\r\n"),
            ("Lab/src/Game.JAVA", "class Game { void main() {} }"),
            ("Lab/data/scores.txt", "1"),
            ("Lab/README.md", "# Lab"),
            ("Lab/logo.png", ""),
            ("Lab/bin/Game.class", ""),
            ("Lab/README.TXT", ""),
            ("Lab/.idea/notes.txt", ""),
            ("__MACOSX/Lab/._Game.java", ""),
        ])
        .unwrap();
        assert_eq!(
            names(&chosen_files),
            ["Game.java", "Card.java", "README.md", "data/scores.txt"]
        );
        assert_eq!(&*chosen_files.project(None).unwrap().files[1].text, "class Card {}\n");
        assert!(chosen_files.omission().unwrap().ends_with("and not “logo.png” or “README.TXT”."));
    }

    #[test]
    fn text_of_any_kind_is_opened_as_it_is_if_the_program_names_it() {
        let source = r#"class A { String[] paths = { "levels/one.maze", "words" }; }"#;
        let files =
            [("A.java", source), ("levels/one.maze", "#\r\n"), ("words", ""), ("pom.xml", "")];
        let chosen_files = unzipped(&files).unwrap();
        assert_eq!(names(&chosen_files), ["A.java", "levels/one.maze", "words"]);
        assert_eq!(&*chosen_files.project(None).unwrap().files[1].text, "#\r\n");
        assert!(chosen_files.omission().unwrap().ends_with("and not “pom.xml”."));
    }

    #[test]
    fn data_that_is_not_text_becomes_a_note_and_asks_for_no_encoding() {
        let source = r#"class A { String path = "save.bin"; }"#;
        let files = [("A.java", source), ("bank.dat", "\0\u{1}"), ("save.bin", "\0")];
        let project = unzipped(&files).unwrap().project(None).unwrap();
        let is_note = |file: &File| file.text.starts_with("[Not text]");
        assert_eq!(project.files.iter().map(is_note).collect::<Vec<_>>(), [false, true, true]);
    }

    #[test]
    fn data_stays_where_its_program_looks_for_it() {
        let opened = |paths: [&str; 3]| names(&unzipped(&paths.map(|path| (path, ""))).unwrap());
        assert_eq!(
            opened([
                "L/src/main/java/A.java",
                "L/src/main/java/B.java",
                "L/src/main/resources/a.txt"
            ]),
            ["A.java", "B.java", "src/main/resources/a.txt"]
        );
        assert_eq!(
            opened(["C/one/A.java", "C/two/B.java", "C/two/b.txt"]),
            ["one/A.java", "two/B.java", "two/b.txt"]
        );
    }

    #[test]
    fn a_zips_paths_may_be_spelt_in_any_way() {
        let chosen_files =
            unzipped(&[("./A.java", ""), (".\\src\\B.java", ""), ("/in.txt", "")]).unwrap();
        assert_eq!(names(&chosen_files), ["A.java", "B.java", "in.txt"]);
        assert_eq!(chosen_files.omission(), None);
    }

    #[test]
    fn two_files_of_one_name_are_both_kept() {
        let chosen_files = unzipped(&[("A.java", "1"), ("./A.java", "2")]).unwrap();
        assert_eq!(names(&chosen_files), ["A.java", "another/A.java"]);
    }

    #[test]
    fn a_file_that_is_not_utf_8_waits_for_its_encoding() {
        let mut chosen_files = ChosenFiles::default();
        chosen_files.add("Lab/Shop.java", b"class Shop {\n  // \xa35 caf\xe9\n}".to_vec()).unwrap();
        let UndecodedFile { name, error } = chosen_files.project(None).unwrap_err();
        assert_eq!((&*name, error.line), ("Shop.java", 2));
        assert_eq!(chosen_files.sample(encoding_rs::WINDOWS_1252), "// £5 café");
        let project = chosen_files.project(Some(encoding_rs::WINDOWS_1252)).unwrap();
        assert_eq!(&*project.files[0].text, "class Shop {\n  // £5 café\n}");
    }

    #[test]
    fn a_refusal_names_its_limit_and_its_file() {
        let refusal = |files: &[(&str, &str)]| unzipped(files).unwrap_err().to_string();
        assert!(refusal(&[("a.txt", ""), ("b.class", "")]).contains("no .java"));
        assert_eq!(
            refusal(&[("A.java", ""), ("words.txt", &" ".repeat(21 << 20))]),
            "A program can have 20 MB, and “words.txt” takes it past that."
        );
        let many: Vec<_> = (0..=2000).map(|number| format!("C{number}.java")).collect();
        assert_eq!(
            refusal(&many.iter().map(|name| (&**name, "")).collect::<Vec<_>>()),
            "A program can have 2,000 files, and “C2000.java” takes it past that."
        );
        let mut chosen_files = ChosenFiles::default();
        assert!(
            chosen_files
                .add("Lab.zip", b"PK".to_vec())
                .unwrap_err()
                .to_string()
                .contains("damaged")
        );
        assert!(chosen_files.wants("Lab.zip", 6e7).is_err());
        assert_eq!(chosen_files.wants("film.mp4", 6e9), Ok(false));
    }
}
