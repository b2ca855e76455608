//! Lines of text in storage, under a title that names their format and its version.

use crate::storage::{Store, Unavailable};

pub struct Format {
    pub name: &'static str,
    pub version: u32,
}

impl Format {
    /// There are no lines unless they are of this very version.
    pub fn read(&self, store: &dyn Store, key: &str) -> Vec<String> {
        let Ok(Some(text)) = store.get(key) else { return Vec::new() };
        if self.version_of(&text) != Some(self.version) {
            return Vec::new();
        }
        text.lines().skip(1).map(String::from).collect()
    }

    /// Refuses to write over a later version. With no lines, the key goes.
    pub fn write(&self, store: &dyn Store, key: &str, lines: &[String]) -> Result<(), Unavailable> {
        if store.get(key)?.is_some_and(|text| self.version_of(&text) > Some(self.version)) {
            return Err(Unavailable);
        }
        if lines.is_empty() {
            store.remove(key);
            return Ok(());
        }
        store.set(key, &self.text(lines))
    }

    pub fn text(&self, lines: &[String]) -> String {
        let body: String = lines.iter().flat_map(|line| [line, "\n"]).collect();
        format!("{}{}\n{body}", self.title(), self.version)
    }

    fn title(&self) -> String {
        format!("loops-and-luck {} ", self.name)
    }

    pub fn version_of(&self, text: &str) -> Option<u32> {
        text.lines().next()?.strip_prefix(&self.title())?.parse().ok()
    }
}
