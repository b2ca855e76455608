//! The text files that a program can see, in memory.

use std::collections::BTreeMap;
use std::ops::Bound;
use std::rc::Rc;

/// The most bytes that a program may add to its files.
pub(crate) const WRITE_LIMIT: usize = 64 << 20;
/// What is in it ends with the run.
pub(crate) const TEMPORARY_FOLDER: &str = "/tmp";
/// What a file costs beside its name and text.
const OVERHEAD: usize = 256;

/// Files by their path. A copy shares each text until it is written to. A folder that may be empty
/// is kept as an entry whose path ends with `/`.
#[derive(Clone, Debug, Default)]
pub(crate) struct Files {
    texts: BTreeMap<Rc<str>, Rc<String>>,
    /// How much larger they are than they began.
    growth: usize,
}

impl Files {
    pub(crate) fn new(files: impl IntoIterator<Item = (String, String)>) -> Self {
        let texts = files.into_iter().map(|(path, text)| (path.into(), Rc::new(text))).collect();
        Self { texts, growth: 0 }
    }

    /// Those of the files that outlast the run.
    pub(crate) fn paths(&self) -> impl Iterator<Item = &str> {
        let paths = self.texts.keys().map(|path| &**path);
        paths.filter(|path| !path.ends_with('/') && !path.starts_with(TEMPORARY_FOLDER))
    }

    /// What follows `prefix` in each path that starts with it, those of folders too.
    pub(crate) fn below<'a>(&'a self, prefix: &'a str) -> impl Iterator<Item = &'a str> {
        let later = self.texts.range::<str, _>((Bound::Included(prefix), Bound::Unbounded));
        later.map_while(move |(path, _)| path.strip_prefix(prefix))
    }

    pub(crate) fn read(&self, path: &str) -> Option<Rc<String>> {
        self.texts.get(path).cloned()
    }

    /// Makes the file if it is not there. False if there is no room.
    pub(crate) fn append(&mut self, path: &str, text: &str) -> bool {
        let entry = if self.texts.contains_key(path) { 0 } else { OVERHEAD + path.len() };
        if self.growth + entry + text.len() > WRITE_LIMIT {
            return false;
        }
        self.growth += entry + text.len();
        Rc::make_mut(self.texts.entry(path.into()).or_default()).push_str(text);
        true
    }

    /// False if it was not there.
    pub(crate) fn remove(&mut self, path: &str) -> bool {
        let Some(text) = self.texts.remove(path) else { return false };
        self.growth = self.growth.saturating_sub(OVERHEAD + path.len() + text.len());
        // Its folder outlives it.
        if let Some(slash) = path.trim_end_matches('/').rfind('/') {
            self.append(&path[..=slash], "");
        }
        true
    }

    pub(super) fn growth(&self) -> usize {
        self.growth
    }
}
