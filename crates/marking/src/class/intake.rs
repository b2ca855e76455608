//! Unpacking what a teacher opens. Trouble with one file is noted, and stops no other.

use project::{
    archive::{Zip, ZippedFile},
    code::{declared_classes, package},
    decoding::{Encoding, decode, decode_to_run},
    files::{
        DATA_ENDINGS, base_name, ending, is_made_by_a_tool, or_note_if_binary, with_plain_line_ends,
    },
};
use serde::{Deserialize, Serialize};
use text::{InputError, quoted};

use super::SetAside;

const LARGEST_TEXT: u64 = 2 << 20;
const LARGEST_ZIP: u64 = 1_000 << 20;
/// A student's own, which is unpacked whole while the class's is still open.
const LARGEST_INNER_ZIP: u64 = 300 << 20;
const MOST_KEPT: u64 = 200 << 20;
const MOST_UNPACKED: u64 = 8 << 30;
const MOST_ENTRIES: usize = 500_000;
const DEEPEST_ZIP: usize = 4;
const OTHER_ARCHIVES: [&str; 5] = ["rar", "7z", "gz", "tgz", "tar"];
/// Where a project keeps other people's code, and what its tools make.
const FOREIGN_FOLDERS: [&str; 4] = ["lib", "libs", "+libs", "node_modules"];

/// Every file that was opened, with zips unpacked.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Download {
    pub(super) entries: Vec<Entry>,
    /// These say nothing of who handed something in.
    pub(super) unwanted: Vec<SetAside>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Entry {
    pub path: String,
    pub contents: Contents,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) enum Contents {
    Java(Source),
    Data(String),
    /// It only shows that its owner handed something in. The reason follows its name.
    Unused(String),
    /// It is Java, or may hold some.
    Unreadable(String),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Source {
    pub text: String,
    pub package: Option<String>,
    /// Those at the top of the file, the public one first.
    pub classes: Vec<String>,
}

/// Gathers files one by one, within the limits.
#[derive(Default)]
pub struct Intake {
    download: Download,
    kept: u64,
    unpacked: u64,
    /// What to read Java in if it is not UTF-8.
    encoding: Option<&'static Encoding>,
}

impl Entry {
    /// Whether it is a student's work, or might be.
    pub(super) fn is_work(&self) -> bool {
        matches!(self.contents, Contents::Java(_) | Contents::Unreadable(_))
    }

    pub(super) fn source(&self) -> Option<&Source> {
        match &self.contents {
            Contents::Java(source) => Some(source),
            _ => None,
        }
    }
}

impl Intake {
    pub fn new(encoding: Option<&'static Encoding>) -> Intake {
        Intake { encoding, ..Intake::default() }
    }

    /// Whether a file's bytes are wanted, for [`Intake::add`].
    pub fn wants(&mut self, path: &str, size: u64) -> Result<bool, InputError> {
        if is_archive(path) && size > LARGEST_ZIP && !path.contains('/') {
            return Err(past_limit("a zip of 1,000 MB", path));
        }
        self.wants_within(path, size, 0)
    }

    pub fn add(&mut self, path: &str, bytes: &[u8]) -> Result<(), InputError> {
        self.add_within(path, bytes, 0)
    }

    pub fn download(self) -> Result<Download, InputError> {
        let entries = &self.download.entries;
        // What cannot be read has its row, unless it is the very file that was opened.
        let has_a_row = |entry: &Entry| {
            entry.source().is_some() || (entry.is_work() && entry.path.contains('/'))
        };
        if entries.iter().any(has_a_row) {
            return Ok(self.download);
        }
        let trouble = entries.iter().find_map(|entry| match &entry.contents {
            Contents::Unreadable(why) => Some(format!("{} {why}.", quoted(base_name(&entry.path)))),
            _ => None,
        });
        let none = "There is no .java file there. Choose Java files, a folder or a zip.";
        Err(InputError(trouble.unwrap_or(none.into())))
    }

    /// `zips` is how many the file lies in.
    fn wants_within(&mut self, path: &str, size: u64, zips: usize) -> Result<bool, InputError> {
        if self.download.entries.len() + self.download.unwanted.len() >= MOST_ENTRIES {
            return Err(past_limit("500,000 files", path));
        }
        if is_made_by_a_tool(path) {
            let reason = "was made by an editor or a system".into();
            self.download.unwanted.push(SetAside { path: path.into(), reason });
            return Ok(false);
        }
        if let Some(contents) = judged_unread(path, size, zips) {
            self.note(path, contents);
            return Ok(false);
        }
        self.unpacked += size;
        self.kept += if is_archive(path) { 0 } else { size };
        if self.kept > MOST_KEPT {
            Err(past_limit("200 MB of Java and text", path))
        } else if self.unpacked > MOST_UNPACKED {
            Err(past_limit("8 GB of zips", path))
        } else {
            Ok(true)
        }
    }

    fn add_within(&mut self, path: &str, bytes: &[u8], zips: usize) -> Result<(), InputError> {
        if is_archive(path) {
            return self.unzip(path, bytes, zips);
        }
        let contents = if is_java(path) {
            match decode_to_run(bytes, self.encoding) {
                Ok(text) => Contents::Java(Source::new(with_plain_line_ends(&text))),
                Err(error) => Contents::Unreadable(format!(
                    "cannot be read: {error}. Choose its encoding, and open it again"
                )),
            }
        } else {
            match decode(&or_note_if_binary(bytes.to_vec()), self.encoding) {
                Ok(text) => Contents::Data(text),
                Err(error) => Contents::Unused(format!("cannot be read: {error}")),
            }
        };
        self.note(path, contents);
        Ok(())
    }

    fn unzip(&mut self, path: &str, bytes: &[u8], zips: usize) -> Result<(), InputError> {
        let mut zip = match Zip::open(bytes) {
            Ok(zip) => zip,
            Err(damaged) => {
                self.note(path, Contents::Unreadable(damaged.to_string()));
                return Ok(());
            }
        };
        let before = self.download.entries.len();
        // In the class's own zip, one may be a student who handed in nothing.
        for folder in zip.empty_folders().into_iter().filter(|_| zips == 0) {
            let reason = "is an empty folder".into();
            self.download.unwanted.push(SetAside { path: format!("{path}/{folder}"), reason });
        }
        for file in zip.entries() {
            match file {
                Ok(file) => {
                    self.unzip_one(&mut zip, &file, &format!("{path}/{}", file.path), zips + 1)?
                }
                Err(inner) => {
                    let contents = Contents::Unreadable("is damaged".into());
                    self.note(&format!("{path}/{inner}"), contents);
                }
            }
        }
        if self.download.entries.len() == before {
            self.note(path, Contents::Unused("is empty".into()));
        }
        Ok(())
    }

    fn unzip_one(
        &mut self,
        zip: &mut Zip,
        file: &ZippedFile,
        path: &str,
        zips: usize,
    ) -> Result<(), InputError> {
        if !self.wants_within(path, file.size, zips)? {
            return Ok(());
        }
        match zip.read(file) {
            Ok(bytes) => return self.add_within(path, &bytes, zips),
            Err(damaged) if is_java(path) || is_archive(path) => {
                self.note(path, Contents::Unreadable(damaged.to_string()));
            }
            Err(damaged) => self.note(path, Contents::Unused(damaged.to_string())),
        }
        Ok(())
    }

    fn note(&mut self, path: &str, contents: Contents) {
        self.download.entries.push(Entry { path: path.into(), contents });
    }
}

impl Source {
    fn new(text: String) -> Source {
        Source { package: package(&text), classes: declared_classes(&text), text }
    }
}

/// What a file counts as, if its name and size are enough to tell.
fn judged_unread(path: &str, size: u64, zips: usize) -> Option<Contents> {
    let unused = |why: &str| Some(Contents::Unused(why.into()));
    let unreadable = |why: &str| Some(Contents::Unreadable(why.into()));
    let ending = ending(path);
    let is_other_archive = OTHER_ARCHIVES.contains(&&*ending);
    // The first part of a path is the teacher's own folder, whatever it is called.
    let is_foreign = path.split('/').skip(1).any(|part| FOREIGN_FOLDERS.contains(&part));
    if (is_archive(path) || is_other_archive) && is_foreign {
        unused("is a library")
    } else if is_other_archive {
        unreadable("cannot be opened here, where only zips and jars can")
    } else if is_archive(path) && zips >= DEEPEST_ZIP {
        unreadable("lies in too many other zips")
    } else if is_archive(path) {
        let limit = if zips == 0 { LARGEST_ZIP } else { LARGEST_INNER_ZIP };
        (size > limit).then(|| Contents::Unreadable(format!("is over {} MB", limit >> 20)))
    } else if is_java(path) {
        unreadable("is over 2 MB").filter(|_| size > LARGEST_TEXT)
    } else if DATA_ENDINGS.contains(&&*ending) {
        unused("is over 2 MB").filter(|_| size > LARGEST_TEXT)
    } else {
        unused("is neither Java nor its data")
    }
}

fn past_limit(limit: &str, path: &str) -> InputError {
    InputError(format!(
        "A class can have {limit}, and {} takes it past that. Check it in parts.",
        quoted(base_name(path))
    ))
}

/// Some editors add `.txt` to whatever they save.
pub(super) fn is_java(path: &str) -> bool {
    let path = path.to_ascii_lowercase();
    path.ends_with(".java") || path.ends_with(".java.txt")
}

pub(super) fn is_archive(path: &str) -> bool {
    matches!(&*ending(path), "zip" | "jar")
}
