//! A student's files, and how they are started.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::files::with_plain_line_ends;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Project {
    /// Never empty.
    pub files: Vec<File>,
    /// The class to run. If there is none of this name, the first that can be run is taken.
    pub main: String,
    /// What `main` gets, with spaces between, and quotes around one that has a space.
    pub arguments: String,
    /// The code pad's lines, such as `new FrootLoops().red(2, 9, 3)`.
    pub call: String,
}

impl Project {
    pub fn pad_lines(&self) -> impl Iterator<Item = &str> {
        self.call.lines().filter(|line| !line.trim().is_empty())
    }
}

/// Java, or data for the Java to read.
#[derive(Clone, Debug, Default, Eq, Serialize, Deserialize)]
pub struct File {
    pub name: String,
    /// Shared, so that a copy of a project costs no more than its names.
    pub text: Arc<str>,
}

/// A text that is shared is not read.
pub fn is_same_text(one: &Arc<str>, other: &Arc<str>) -> bool {
    Arc::ptr_eq(one, other) || one == other
}

impl PartialEq for File {
    fn eq(&self, other: &File) -> bool {
        self.name == other.name && is_same_text(&self.text, &other.text)
    }
}

impl File {
    /// Java gets the editor's line ends. Data keeps its own, which a program can see.
    pub fn as_opened(name: String, text: &str) -> File {
        let file = File { name, text: text.into() };
        if file.is_java() { File { text: with_plain_line_ends(text).into(), ..file } } else { file }
    }

    pub fn is_java(&self) -> bool {
        self.name.ends_with(".java")
    }
}
