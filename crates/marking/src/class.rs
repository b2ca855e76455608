//! A teacher's files, folders and zips, sorted into submissions.

use std::{collections::BTreeMap, fmt::Display};

use project::{
    File,
    archive::{Zip, is_zip},
    code::public_class,
    decoding::{Encoding, decode_to_run},
    files::{is_made_by_a_tool, with_plain_line_ends},
};
use text::{InputError, quoted};

use crate::{
    naming::{Owner, is_java, owners},
    report::{COMPILES, Finding, Report, Verdict},
};

/// In one submission, all of which is compiled.
const MOST_FILES: usize = 100;
const MOST_BYTES: usize = 2 << 20;
const MOST_SUBMISSIONS: usize = 1_000;
const MOST_UNPACKED: u64 = 200 << 20;
/// A course site's zip, and a student's own inside it.
const DEEPEST_ZIP: usize = 2;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Submission {
    pub name: String,
    pub files: Vec<File>,
    /// Why some of it could not be read.
    pub trouble: Option<String>,
}

enum Contents {
    Java(String),
    /// It only shows that its owner handed something in.
    Other,
    Unreadable(String),
}

/// Gathers files one by one, within the limits.
#[derive(Default)]
pub struct Intake {
    entries: Vec<(String, Contents)>,
    unpacked: u64,
    /// What to read Java in if it is not UTF-8.
    encoding: Option<&'static Encoding>,
}

impl Intake {
    pub fn new(encoding: Option<&'static Encoding>) -> Intake {
        Intake { encoding, ..Intake::default() }
    }

    /// Whether a file's bytes are wanted, for [`Intake::add`].
    pub fn wants(&mut self, path: &str, size: u64) -> Result<bool, InputError> {
        if is_made_by_a_tool(path) {
            return Ok(false);
        }
        if !is_java(path) && !is_zip(path) {
            self.entries.push((path.into(), Contents::Other));
            return Ok(false);
        }
        if is_java(path) && size > MOST_BYTES as u64 {
            self.note_unreadable(path, path, "is over 2 MB");
            return Ok(false);
        }
        self.unpacked = self.unpacked.saturating_add(size);
        if self.unpacked > MOST_UNPACKED {
            return Err(InputError(format!(
                "A class can have 200 MB of Java and zips, and {} takes it past that. Check it in parts.",
                base_name(path)
            )));
        }
        Ok(true)
    }

    pub fn add(&mut self, path: &str, bytes: &[u8]) -> Result<(), InputError> {
        self.add_within(path, bytes, 0)
    }

    fn add_within(&mut self, path: &str, bytes: &[u8], zips: usize) -> Result<(), InputError> {
        if is_zip(path) {
            return self.unzip(path, bytes, zips);
        }
        match decode_to_run(bytes, self.encoding) {
            Ok(text) => {
                self.entries.push((path.into(), Contents::Java(with_plain_line_ends(&text))))
            }
            Err(error) => {
                let why =
                    format!("cannot be read: {error}. Choose its encoding, and open it again");
                self.note_unreadable(path, path, why);
            }
        }
        Ok(())
    }

    /// A zip stands for a folder of its name. `zips` is how many it lies in.
    fn unzip(&mut self, path: &str, bytes: &[u8], zips: usize) -> Result<(), InputError> {
        let folder = format!("{}/", &path[..path.len() - ".zip".len()]);
        if zips == DEEPEST_ZIP {
            self.note_unreadable(&folder, path, "lies in too many other zips");
            return Ok(());
        }
        let (files, mut zip) = match Zip::open(bytes).and_then(|mut zip| Ok((zip.files()?, zip))) {
            Ok(opened) => opened,
            Err(damaged) => {
                self.note_unreadable(&folder, path, damaged);
                return Ok(());
            }
        };
        if files.is_empty() {
            self.entries.push((folder.clone(), Contents::Other));
        }
        for file in files {
            let path = format!("{folder}{}", file.path);
            if self.wants(&path, file.size)? {
                match zip.read(&file) {
                    Ok(contents) => self.add_within(&path, &contents, zips + 1)?,
                    Err(damaged) => self.note_unreadable(&path, &path, damaged),
                }
            }
        }
        Ok(())
    }

    /// The owner of `place` is told that the file at `path` could not be read.
    fn note_unreadable(&mut self, place: &str, path: &str, why: impl Display) {
        self.entries
            .push((place.into(), Contents::Unreadable(format!("{} {why}.", base_name(path)))));
    }

    /// In order of name, with each student's latest attempt.
    pub fn submissions(self) -> Result<Vec<Submission>, InputError> {
        self.require_java()?;
        let paths: Vec<_> = self.entries.iter().map(|(path, _)| path.as_str()).collect();
        let mut attempts = BTreeMap::<Owner, Vec<_>>::new();
        for (owner, entry) in owners(&paths).into_iter().zip(self.entries) {
            if let Some(owner) = owner {
                attempts.entry(owner).or_default().push(entry);
            }
        }
        // A later attempt comes later, and so replaces an earlier.
        let mut students_by_name = BTreeMap::<String, BTreeMap<String, _>>::new();
        for (Owner { name, id, .. }, entries) in attempts {
            students_by_name.entry(name).or_default().insert(id, entries);
        }
        let mut submissions = Vec::new();
        for (name, namesakes) in students_by_name {
            let is_shared = namesakes.len() > 1;
            for (id, entries) in namesakes {
                let name = if is_shared { format!("{name} ({id})") } else { name.clone() };
                submissions.push(Submission::of(name, entries));
            }
        }
        if submissions.len() > MOST_SUBMISSIONS {
            return Err(InputError(
                "That is over 1,000 submissions. Check the class in parts.".into(),
            ));
        }
        Ok(submissions)
    }

    fn require_java(&self) -> Result<(), InputError> {
        let mut first_trouble = None;
        for (_, contents) in &self.entries {
            match contents {
                Contents::Java(_) => return Ok(()),
                Contents::Unreadable(why) => first_trouble = first_trouble.or(Some(why.as_str())),
                Contents::Other => {}
            }
        }
        let none = "There is no .java file there. Choose Java files, a folder or a zip.";
        Err(InputError(first_trouble.unwrap_or(none).into()))
    }
}

impl Submission {
    /// The report on work that no assignment was found for, and why not.
    pub fn without_assignment(&self, why: &str) -> Report {
        match &self.trouble {
            None if self.files.is_empty() => {
                let finding =
                    Finding::plain(COMPILES, Verdict::Fail, "There is no .java file.".into());
                Report { findings: vec![finding] }
            }
            trouble => Report::unjudged(trouble.as_deref().unwrap_or(why)),
        }
    }

    fn of(name: String, entries: Vec<(String, Contents)>) -> Submission {
        let mut submission = Submission { name, files: Vec::new(), trouble: None };
        for (path, contents) in entries {
            match contents {
                Contents::Java(text) => submission.files.push(java_file(&path, text)),
                Contents::Unreadable(why) => submission.trouble = Some(why),
                Contents::Other => {}
            }
        }
        if submission.files.len() > MOST_FILES {
            submission.trouble = Some(format!("It has over {MOST_FILES} Java files."));
        }
        submission.files.sort_by(|one, other| one.name.cmp(&other.name));
        submission
    }
}

/// Course sites rename what they are given, so a file takes the name of its public class.
fn java_file(path: &str, text: String) -> File {
    let name = path.rsplit('/').next().unwrap_or(path);
    let stem = name.rsplit_once('.').map_or(name, |(stem, _)| stem);
    File {
        name: format!("{}.java", public_class(&text).as_deref().unwrap_or(stem)),
        text: text.into(),
    }
}

fn base_name(path: &str) -> String {
    quoted(path.rsplit('/').next().unwrap_or(path))
}

#[cfg(test)]
mod tests {
    use std::io::{Cursor, Write};

    use zip::{ZipWriter, write::SimpleFileOptions};

    use super::*;

    fn zipped(files: &[(&str, &[u8])]) -> Vec<u8> {
        let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
        for (name, bytes) in files {
            zip.start_file(*name, SimpleFileOptions::default()).unwrap();
            zip.write_all(bytes).unwrap();
        }
        zip.finish().unwrap().into_inner()
    }

    fn opened(bytes: &[u8]) -> Result<Vec<Submission>, InputError> {
        let mut intake = Intake::default();
        intake.add("Class.zip", bytes)?;
        intake.submissions()
    }

    #[test]
    fn trouble_in_one_submission_stays_in_its_row() {
        let own =
            zipped(&[("Lab/A.java", b"\xef\xbb\xbfclass A {} // \x93\r\n"), ("Lab/A.class", b"")]);
        let class = zipped(&[
            ("s01/Lab.zip", &own),
            ("s02/Lab.zip", b"PK"),
            ("s03/essay.pdf", b""),
            ("s04/Lab.zip", &zipped(&[("Inner.zip", &own)])),
            ("__MACOSX/s05/._A.java", b""),
        ]);
        let rows = opened(&class).unwrap();
        let names: Vec<_> = rows.iter().map(|row| &*row.name).collect();
        assert_eq!(names, ["s01", "s02", "s03", "s04"]);
        assert_eq!(
            rows[0].files,
            [File { name: "A.java".into(), text: "class A {} // \u{fffd}\n".into() }]
        );
        assert!(rows[1].trouble.as_ref().unwrap().contains("damaged"));
        assert_eq!((rows[2].files.len(), &rows[2].trouble), (0, &None));
        assert!(rows[3].trouble.as_ref().unwrap().contains("too many other zips"));
    }

    #[test]
    fn java_in_an_unknown_encoding_is_not_judged_until_one_is_chosen() {
        let class = zipped(&[("./s01/A.java", b"char c = '\xa3';"), ("./s02/A.java", b"")]);
        let trouble = opened(&class).unwrap().remove(0).trouble.unwrap();
        assert!(trouble.starts_with("“A.java” cannot be read: line 1 is not UTF-8"), "{trouble}");
        let mut intake = Intake::new(Encoding::for_label(b"windows-1252"));
        intake.add("Class.zip", &class).unwrap();
        assert_eq!(&*intake.submissions().unwrap()[0].files[0].text, "char c = '£';");
    }

    #[test]
    fn the_latest_attempt_counts_and_namesakes_stay_apart() {
        let rows = opened(&zipped(&[
            ("1-9 - Student One - Oct 1, 2024 900 AM/A.java", b"late"),
            ("1-9 - Student One - Sep 30, 2024 900 PM/A.java", b"early"),
            ("2-9 - Student One - Sep 1, 2024 900 AM/A.java", b"other"),
        ]))
        .unwrap();
        let found: Vec<_> = rows.iter().map(|row| (&*row.name, &*row.files[0].text)).collect();
        assert_eq!(found, [("Student One (1)", "late"), ("Student One (2)", "other")]);
    }

    #[test]
    fn what_is_damaged_or_too_large_is_refused() {
        assert!(opened(b"PK").unwrap_err().to_string().contains("damaged"));
        assert!(Intake::default().wants("Class.zip", 201 << 20).is_err());
        let mut intake = Intake::default();
        (0..=1000).for_each(|student| intake.add(&format!("s{student}/A.java"), b"").unwrap());
        assert!(intake.submissions().unwrap_err().to_string().contains("1,000"));
    }
}
