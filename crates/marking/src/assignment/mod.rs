//! An assignment is a folder of text files. docs/assignments.md gives the format.

mod opening;

pub use opening::AssignmentFiles;
use project::{File, Project};
use serde::{Deserialize, Serialize};

pub const TASK: &str = "assignment.md";
pub const MANIFEST: &str = "assignment.toml";
/// What the solution gave, which stands in for it in a student's copy.
pub const ANSWERS: &str = "answers.json";
/// In `tests` or `hidden`.
pub const CALLS: &str = "calls.txt";

/// The name of the check that a method's hidden calls make.
pub fn hidden_name(check: &str) -> String {
    format!("{check} (hidden)")
}

/// Each call in a `calls.txt`, with its line, and without a comment or a `;` at its end.
pub fn calls_in(text: &str) -> impl Iterator<Item = (u32, String)> {
    (1..).zip(text.lines()).filter_map(|(line, text)| {
        let code = project::code::without_comments(text);
        let call = code.trim().trim_end_matches([';', ' ']);
        (!call.is_empty() && !call.starts_with('#')).then(|| (line, call.to_owned()))
    })
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Assignment {
    /// Each is named by its path in the folder: `tests/calls.txt`.
    pub files: Vec<File>,
}

/// One of an assignment's folders.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Part {
    Starter,
    Given,
    Tests,
    Hidden,
    Solution,
}

impl Part {
    pub const ALL: [Part; 5] =
        [Part::Starter, Part::Given, Part::Tests, Part::Hidden, Part::Solution];

    pub fn folder(self) -> &'static str {
        match self {
            Part::Starter => "starter",
            Part::Given => "given",
            Part::Tests => "tests",
            Part::Hidden => "hidden",
            Part::Solution => "solution",
        }
    }

    /// The path in the assignment of a file in this folder.
    pub fn path(self, name: &str) -> String {
        format!("{}/{name}", self.folder())
    }

    /// The folder that a path lies in, and the rest of the path.
    pub fn of(path: &str) -> Option<(Part, &str)> {
        let (folder, name) = path.split_once('/')?;
        let part = Part::ALL.into_iter().find(|part| part.folder().eq_ignore_ascii_case(folder))?;
        Some((part, name))
    }
}

impl Assignment {
    pub fn text(&self, path: &str) -> Option<&str> {
        self.files.iter().find(|file| file.name == path).map(|file| &*file.text)
    }

    pub fn set_text(&mut self, path: &str, text: String) {
        match self.files.iter_mut().find(|file| file.name == path) {
            Some(file) => file.text = text.into(),
            None => self.files.push(File { name: path.into(), text: text.into() }),
        }
    }

    /// In Markdown.
    pub fn task(&self) -> &str {
        self.text(TASK).unwrap_or_default()
    }

    /// The task's first heading.
    pub fn title(&self) -> &str {
        let lines: Vec<_> = self.task().lines().map(str::trim).chain([""]).collect();
        let is_underline =
            |line: &str| line.len() > 1 && line.chars().all(|sign| "=-".contains(sign));
        let heading = lines.windows(2).find(|pair| {
            pair[0].starts_with('#')
                || (pair[0].contains(char::is_alphanumeric) && is_underline(pair[1]))
        });
        let title = heading.map(|pair| pair[0].trim_start_matches('#').trim());
        title.filter(|title| !title.is_empty()).unwrap_or("Assignment")
    }

    /// The files of one folder, named from inside it.
    pub fn part(&self, wanted: Part) -> Vec<File> {
        let inside = |file: &File| {
            let (_, name) = Part::of(&file.name).filter(|(part, _)| *part == wanted)?;
            Some(File { name: name.into(), text: file.text.clone() })
        };
        self.files.iter().filter_map(inside).collect()
    }

    pub fn set_part(&mut self, wanted: Part, files: Vec<File>) {
        self.files.retain(|file| Part::of(&file.name).is_none_or(|(part, _)| part != wanted));
        let placed = |file: File| File { name: wanted.path(&file.name), ..file };
        self.files.extend(files.into_iter().map(placed));
    }

    /// Whether it holds what a student must not be sent.
    pub fn has_secrets(&self) -> bool {
        let part = |file: &File| Part::of(&file.name).map(|(part, _)| part);
        self.files.iter().any(|file| matches!(part(file), Some(Part::Hidden | Part::Solution)))
    }

    /// What a student begins with: the starter, and then what is given.
    pub fn starting_project(&self) -> Project {
        let mut files = self.part(Part::Starter);
        if !files.iter().any(File::is_java) {
            files.insert(0, File { name: "Main.java".into(), text: "".into() });
        }
        let mut given = self.part(Part::Given);
        given.retain(|file| files.iter().all(|own| own.name != file.name));
        Project { files: [files, given].concat(), ..Project::default() }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_title_is_the_first_heading_of_either_kind() {
        for (task, title) in [
            ("Due Friday\n\n## Words in C# \n# Later", "Words in C#"),
            ("Lab 4\n=====\n", "Lab 4"),
            ("No heading\n\n---", "Assignment"),
        ] {
            let mut assignment = Assignment::default();
            assignment.set_text(TASK, task.into());
            assert_eq!(assignment.title(), title);
        }
    }
}
