//! A teacher's files, folders and zips, sorted into submissions.

use std::{
    collections::BTreeMap,
    io::{Cursor, Read},
};

use zip::ZipArchive;

use super::{
    assignment::Assignment,
    naming::{Owner, is_java, owners},
    report::{Report, Verdict},
};
use crate::{
    source_text::{
        code::public_class,
        decoding::{Encoding, decode_to_run},
    },
    text::{InputError, quoted},
    workshop::{
        files::{MOST_BYTES, MOST_FILES, is_made_by_a_tool, tidy_path, with_plain_line_ends},
        project::File,
    },
};

const MOST_SUBMISSIONS: usize = 1_000;
const MOST_UNPACKED: u64 = 200 << 20;
/// A course site's zip, and a student's own inside it.
const DEEPEST_ZIP: usize = 2;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Submission {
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
pub(crate) struct Intake {
    entries: Vec<(String, Contents)>,
    unpacked: u64,
    /// What to read Java in if it is not UTF-8.
    encoding: Option<&'static Encoding>,
}

fn is_zip(path: &str) -> bool {
    path.to_ascii_lowercase().ends_with(".zip")
}

impl Intake {
    pub(crate) fn new(encoding: Option<&'static Encoding>) -> Intake {
        Intake { encoding, ..Intake::default() }
    }

    /// Whether a file's bytes are wanted, for [`Intake::add`].
    pub(crate) fn wants(&mut self, path: &str, size: u64) -> Result<bool, InputError> {
        let contents = match path {
            _ if is_made_by_a_tool(path) => return Ok(false),
            _ if is_java(path) && size > MOST_BYTES as u64 => {
                Contents::Unreadable(format!("{} is over 2 MB.", base_name(path)))
            }
            _ if is_java(path) || is_zip(path) => {
                self.unpacked = self.unpacked.saturating_add(size);
                return (self.unpacked <= MOST_UNPACKED).then_some(true).ok_or_else(|| {
                    InputError(
                        "That is over 200 MB of Java and zips. Check the class in parts.".into(),
                    )
                });
            }
            _ => Contents::Other,
        };
        self.entries.push((path.into(), contents));
        Ok(false)
    }

    pub(crate) fn add(&mut self, path: &str, bytes: &[u8]) -> Result<(), InputError> {
        self.add_within(path, bytes, 0)
    }

    fn add_within(&mut self, path: &str, bytes: &[u8], zips: usize) -> Result<(), InputError> {
        if !is_zip(path) {
            let contents = match decode_to_run(bytes, self.encoding) {
                Ok(text) => Contents::Java(with_plain_line_ends(&text)),
                Err(error) => Contents::Unreadable(format!(
                    "{} cannot be read: {error}. Choose its encoding, and open it again.",
                    base_name(path)
                )),
            };
            self.entries.push((path.into(), contents));
            return Ok(());
        }
        let folder = &path[..path.len() - ".zip".len()];
        let why = match zips {
            DEEPEST_ZIP => "lies in too many other zips",
            _ if self.unzip(folder, bytes, zips + 1)? => return Ok(()),
            _ => "cannot be opened: it is damaged, or has a password",
        };
        let trouble = Contents::Unreadable(format!("{} {why}.", base_name(path)));
        self.entries.push((format!("{folder}/"), trouble));
        Ok(())
    }

    /// Whether all of it could be read.
    fn unzip(&mut self, folder: &str, bytes: &[u8], zips: usize) -> Result<bool, InputError> {
        let Ok(mut zip) = ZipArchive::new(Cursor::new(bytes)) else { return Ok(false) };
        self.entries.extend(zip.is_empty().then(|| (format!("{folder}/"), Contents::Other)));
        for index in 0..zip.len() {
            let Some(Ok(name)) = zip.name_for_index(index) else { return Ok(false) };
            let path = format!("{folder}/{}", tidy_path(&name));
            let Ok(entry) = zip.by_index(index) else { return Ok(false) };
            let (size, mut contents) = (entry.size(), Vec::new());
            if !entry.is_dir() && self.wants(&path, size)? {
                if entry.take(size).read_to_end(&mut contents).is_err() {
                    return Ok(false);
                }
                self.add_within(&path, &contents, zips)?;
            }
        }
        Ok(true)
    }

    /// In order of name, with each student's latest attempt.
    pub(crate) fn submissions(self) -> Result<Vec<Submission>, InputError> {
        if !self.entries.iter().any(|(_, contents)| matches!(contents, Contents::Java(_))) {
            let trouble = self.entries.into_iter().find_map(|(_, contents)| match contents {
                Contents::Unreadable(why) => Some(why),
                _ => None,
            });
            let none = "There is no .java file there. Choose Java files, a folder or a zip.";
            return Err(InputError(trouble.unwrap_or(none.into())));
        }
        let owners = owners(&self.entries.iter().map(|(path, _)| &**path).collect::<Vec<_>>());
        let mut attempts = BTreeMap::<Owner, Vec<_>>::new();
        for (owner, entry) in owners.into_iter().zip(self.entries) {
            owner
                .into_iter()
                .zip([entry])
                .for_each(|(owner, entry)| attempts.entry(owner).or_default().push(entry));
        }
        // A later attempt comes later, and so replaces an earlier.
        let latest: BTreeMap<_, _> = attempts
            .into_iter()
            .map(|(owner, entries)| ((owner.name, owner.id), entries))
            .collect();
        if latest.len() > MOST_SUBMISSIONS {
            return Err(InputError(
                "That is over 1,000 submissions. Check the class in parts.".into(),
            ));
        }
        let names: Vec<_> = latest.keys().map(|(name, _)| name.clone()).collect();
        let submission = |((name, id), entries): ((String, String), _)| {
            let is_shared = names.iter().filter(|other| **other == name).count() > 1;
            Submission::of(if is_shared { format!("{name} ({id})") } else { name }, entries)
        };
        Ok(latest.into_iter().map(submission).collect())
    }
}

impl Submission {
    /// The report on work that the checker could not get through.
    pub(crate) fn unjudged(&self, why: &str) -> Report {
        Report::blocked(Assignment::of(&self.files), Verdict::Unsure, why.into())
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
    File { name: format!("{}.java", public_class(&text).as_deref().unwrap_or(stem)), text }
}

fn base_name(path: &str) -> String {
    quoted(path.rsplit('/').next().unwrap_or(path))
}

#[cfg(test)]
mod tests {
    use std::io::Write;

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
        assert_eq!(intake.submissions().unwrap()[0].files[0].text, "char c = '£';");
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
