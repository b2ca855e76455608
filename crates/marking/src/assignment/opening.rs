//! A folder or a zip from the teacher's disk, on its way to being an assignment.

use project::{
    File,
    archive::{Damaged, Zip, is_zip},
    decoding::{Encoding, decode},
    files::{
        DATA_ENDINGS, MOST_BYTES, MOST_FILES, MOST_MEGABYTES, base_name, ending, file_names_in,
        is_made_by_a_tool, with_plain_line_ends,
    },
};
use text::{InputError, counted, quoted};

use super::{ANSWERS, Assignment, MANIFEST, Part, TASK};

/// A zipped project may be mostly libraries and compiled classes.
const LARGEST_ZIP: u64 = 50 << 20;
const BINARY_ENDINGS: [&str; 14] = [
    "class", "ctxt", "jar", "zip", "png", "jpg", "jpeg", "gif", "ico", "pdf", "doc", "docx", "mp4",
    "wav",
];
/// Where Maven and Gradle keep things, and where those go. Resources keep their paths.
const PROJECT_FOLDERS: [(&str, &str); 4] = [
    ("src/main/java/", "starter/"),
    ("src/test/java/", "tests/"),
    ("src/main/resources/", "given/src/main/resources/"),
    ("src/test/resources/", "tests/src/test/resources/"),
];

/// Gathers files one by one, within the limits.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct AssignmentFiles {
    files: Vec<(String, Vec<u8>)>,
    bytes: u64,
}

impl AssignmentFiles {
    /// Whether a file's bytes are wanted, for [`AssignmentFiles::add`].
    pub fn wants(&self, path: &str, size: u64) -> Result<bool, InputError> {
        let refusal = |limit: String| {
            Err(InputError(format!(
                "An assignment can have {limit}, and {} takes it past that.",
                quoted(path)
            )))
        };
        if is_zip(path) && !path.contains('/') {
            return if size > LARGEST_ZIP { refusal("a zip of 50 MB".into()) } else { Ok(true) };
        }
        if is_made_by_a_tool(path) || BINARY_ENDINGS.contains(&&*ending(path)) {
            Ok(false)
        } else if self.files.len() >= MOST_FILES {
            refusal(counted(MOST_FILES, "file"))
        } else if self.bytes.saturating_add(size) > MOST_BYTES as u64 {
            refusal(format!("{MOST_MEGABYTES} MB"))
        } else {
            Ok(true)
        }
    }

    /// A zip stands for the files in it.
    pub fn add(&mut self, path: &str, bytes: Vec<u8>) -> Result<(), InputError> {
        if !is_zip(path) {
            self.bytes += bytes.len() as u64;
            self.files.push((path.into(), bytes));
            return Ok(());
        }
        let damaged = |why: Damaged| InputError(format!("{} {why}.", quoted(path)));
        let mut zip = Zip::open(&bytes).map_err(damaged)?;
        for file in zip.files().map_err(damaged)? {
            if !is_zip(&file.path) && self.wants(&file.path, file.size)? {
                self.add(&file.path, zip.read(&file).map_err(damaged)?)?;
            }
        }
        Ok(())
    }

    /// Files that are not UTF-8 are read in the encoding, if one is given.
    pub fn assignment(
        &self,
        encoding: Option<&'static Encoding>,
    ) -> Result<Assignment, InputError> {
        let (root, place) = self.layout()?;
        let mut assignment = Assignment::default();
        for (path, bytes) in &self.files {
            let Some(path) = path.strip_prefix(root) else { continue };
            let Some(name) = place(path).or_else(|| self.place_of_data(root, path)) else {
                continue;
            };
            let text = decode(bytes, encoding).map_err(|error| {
                InputError(format!("{name} cannot be read: {error}. Save it as UTF-8."))
            })?;
            assignment.set_text(&name, with_plain_line_ends(&text));
        }
        assignment.files.sort_by(|one, other| one.name.cmp(&other.name));
        Ok(assignment)
    }

    /// A project's data may lie anywhere. Only what its own Java names is given to students.
    fn place_of_data(&self, root: &str, path: &str) -> Option<String> {
        let names_it = |(source, bytes): &(String, Vec<u8>)| {
            source.strip_prefix(root).is_some_and(|own| own.starts_with("src/"))
                && source.ends_with(".java")
                && file_names_in(bytes).any(|name| name == base_name(path).as_bytes())
        };
        let is_data = DATA_ENDINGS.contains(&&*ending(path));
        (is_data && self.files.iter().any(names_it)).then(|| Part::Given.path(path))
    }

    /// The folder that is the assignment, and how to place the paths inside that.
    fn layout(&self) -> Result<(&str, Placing), InputError> {
        let paths = || self.files.iter().map(|(path, _)| path.as_str());
        let beside_task = paths().filter_map(|path| {
            let (root, name) = path.split_at(path.rfind('/').map_or(0, |slash| slash + 1));
            name.eq_ignore_ascii_case(TASK).then_some(root)
        });
        let above_tests = paths().filter_map(|path| Some(path.split_once("src/test/java/")?.0));
        let has_part =
            |root: &&str| paths().any(|path| path.strip_prefix(*root).and_then(Part::of).is_some());
        let is_project = above_tests.clone().next().is_some();
        let own_roots = beside_task.filter(|root| !is_project || has_part(root));
        if let Some(root) = only_root(own_roots)? {
            return Ok((root, own_place));
        }
        match only_root(above_tests)? {
            Some(root) => Ok((root, project_place)),
            None => Err(InputError(format!(
                "There is no {TASK} there, nor a Maven or Gradle project with tests in src/test/java."
            ))),
        }
    }
}

type Placing = fn(&str) -> Option<String>;

fn only_root<'p>(roots: impl Iterator<Item = &'p str>) -> Result<Option<&'p str>, InputError> {
    let mut roots: Vec<_> = roots.collect();
    roots.sort_unstable();
    let Some(&first) = roots.first() else { return Ok(None) };
    match roots.iter().find(|root| !root.starts_with(first)) {
        Some(other) => Err(InputError(format!(
            "There is more than one assignment there, such as {} and {}. Open one.",
            quoted(first),
            quoted(other)
        ))),
        None => Ok(Some(first)),
    }
}

fn own_place(path: &str) -> Option<String> {
    let mut at_the_top = [TASK, MANIFEST, ANSWERS].into_iter();
    let known = at_the_top.find(|name| name.eq_ignore_ascii_case(path));
    known.map(String::from).or_else(|| Part::of(path).map(|(part, name)| part.path(name)))
}

fn project_place(path: &str) -> Option<String> {
    if path.eq_ignore_ascii_case("README.md") {
        return Some(TASK.into());
    }
    let moved = |(from, to): (&str, &str)| Some(format!("{to}{}", path.strip_prefix(from)?));
    PROJECT_FOLDERS.into_iter().find_map(moved).or_else(|| own_place(path))
}

impl Assignment {
    /// The bytes of a zip that opens as this.
    pub fn zip(&self) -> Vec<u8> {
        project::archive::zip(
            self.files.iter().map(|File { name, text }| (&**name, text.as_bytes())),
        )
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn opened(paths: &[&str]) -> Result<Vec<String>, InputError> {
        let mut files = AssignmentFiles::default();
        files.add(
            "Lab.zip",
            project::archive::zip(paths.iter().map(|&path| (path, &b"x\r\n"[..]))),
        )?;
        let assignment = files.assignment(None)?;
        assert!(assignment.files.iter().all(|file| &*file.text == "x\n"));
        Ok(assignment.files.into_iter().map(|file| file.name).collect())
    }

    #[test]
    fn a_folder_opens_at_any_depth_and_in_any_case() {
        let paths =
            ["a/Lab/Assignment.MD", "a/Lab/Tests/1.in", "a/Lab/solution/A.class", "a/notes.txt"];
        assert_eq!(opened(&paths).unwrap(), ["assignment.md", "tests/1.in"]);
    }

    #[test]
    fn a_maven_project_opens_as_it_is() {
        let paths = [
            "lab/README.md",
            "lab/pom.xml",
            "lab/solution/A.java",
            "lab/src/main/java/p/A.java",
            "lab/src/test/java/p/ATest.java",
            "lab/target/classes/p/A.class",
        ];
        assert_eq!(
            opened(&paths).unwrap(),
            ["assignment.md", "solution/A.java", "starter/p/A.java", "tests/p/ATest.java"]
        );
    }

    #[test]
    fn a_projects_data_is_given_only_if_its_java_names_it() {
        let mut files = AssignmentFiles::default();
        files.add("src/test/java/T.java", br#"read("data/marks.csv")"#.into()).unwrap();
        for path in ["data/marks.csv", "data/answers.csv"] {
            files.add(path, b"1".into()).unwrap();
        }
        let names: Vec<_> =
            files.assignment(None).unwrap().files.into_iter().map(|own| own.name).collect();
        assert_eq!(names, ["given/data/marks.csv", "tests/T.java"]);
    }

    #[test]
    fn none_or_several_are_refused() {
        let refusal = |paths: &[&str]| opened(paths).unwrap_err().to_string();
        assert!(refusal(&["A.java"]).contains("no assignment.md"));
        assert!(refusal(&["one/assignment.md", "two/assignment.md"]).contains("more than one"));
    }
}
