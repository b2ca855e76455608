//! Source files, and places in them.

use std::rc::Rc;

use rustc_hash::FxHashMap;

/// How deep classes, statements, expressions and types may nest. Every stage recurses over the
/// tree, so this is what keeps our own stack from overflowing.
pub(crate) const MAX_NESTING: usize = 200;

/// Longer code than this is not quoted in a sentence.
const QUOTE_LIMIT: usize = 60;

/// A file of Java.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SourceFile {
    /// Its name or path, as messages show it.
    pub name: String,
    /// What it holds.
    pub text: String,
}

impl SourceFile {
    /// A file of this name and text.
    pub fn new(name: impl Into<String>, text: impl Into<String>) -> Self {
        Self { name: name.into(), text: text.into() }
    }

    /// The name without its folders.
    pub fn base_name(&self) -> &str {
        self.name.rsplit(['/', '\\']).next().unwrap_or(&self.name)
    }

    /// The name without its folders and `.java`, which is what its public class must be called.
    pub(crate) fn stem(&self) -> &str {
        self.base_name().strip_suffix(".java").unwrap_or(self.base_name())
    }
}

/// A file's place in the list that was compiled.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct FileId(pub u32);

impl FileId {
    /// A file of the library has the same id in every program, far above those of the others.
    pub(crate) fn of_library(place: u32) -> Self {
        Self((1 << 30) + place)
    }
}

/// A stretch of a file, in bytes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Span {
    /// The file.
    pub file: FileId,
    /// The first byte.
    pub start: u32,
    /// The byte after the last.
    pub end: u32,
}

impl Span {
    /// Its bytes, to index its file's text with.
    pub fn range(self) -> std::ops::Range<usize> {
        self.start as usize..self.end as usize
    }

    /// Whether another span lies wholly within it.
    pub fn holds(self, inner: Span) -> bool {
        self.file == inner.file && self.start <= inner.start && inner.end <= self.end
    }

    /// From the start of this span to the end of `last`.
    pub(crate) fn to(self, last: Span) -> Span {
        Span { end: last.end, ..self }
    }

    /// The empty span at its start. Code that the compiler adds has one: a line, but no text.
    pub(crate) fn implied(self) -> Span {
        Span { end: self.start, ..self }
    }

    /// The empty span at its end.
    pub(crate) fn after(self) -> Span {
        Span { start: self.end, ..self }
    }

    /// The closing brace of a block.
    pub(crate) fn last_byte(self) -> Span {
        Span { start: self.end.saturating_sub(1), ..self }
    }

    pub(crate) fn is_implied(self) -> bool {
        self.start == self.end
    }
}

#[derive(Debug)]
pub(crate) struct LinedFile {
    source: SourceFile,
    line_starts: Vec<u32>,
}

impl LinedFile {
    pub(crate) fn new(source: SourceFile) -> Self {
        Self { line_starts: line_starts(&source.text), source }
    }
}

/// The student's files, followed by the files of ours that they turned out to need.
#[derive(Clone, Debug, Default)]
pub(crate) struct Sources {
    files: FxHashMap<FileId, Rc<LinedFile>>,
    student_files: usize,
}

impl Sources {
    pub(crate) fn new(files: Vec<SourceFile>) -> Self {
        let mut sources = Self { student_files: files.len(), ..Self::default() };
        for file in files {
            sources.add(file);
        }
        sources
    }

    pub(crate) fn add(&mut self, file: SourceFile) -> FileId {
        let id = FileId(self.files.len() as u32);
        self.add_as(id, Rc::new(LinedFile::new(file)));
        id
    }

    pub(crate) fn add_as(&mut self, id: FileId, file: Rc<LinedFile>) {
        self.files.insert(id, file);
    }

    pub(crate) fn file(&self, id: FileId) -> &SourceFile {
        &self.files[&id].source
    }

    pub(crate) fn student_files(&self) -> impl Iterator<Item = FileId> + use<> {
        (0..self.student_files as u32).map(FileId)
    }

    pub(crate) fn is_students(&self, id: FileId) -> bool {
        (id.0 as usize) < self.student_files
    }

    pub(crate) fn text(&self, span: Span) -> &str {
        self.file(span.file).text.get(span.start as usize..span.end as usize).unwrap_or_default()
    }

    /// The text of a span, if it is short enough to stand in a sentence.
    pub(crate) fn quotable(&self, span: Span) -> Option<&str> {
        let text = self.text(span);
        (text.len() <= QUOTE_LIMIT && !text.contains(['\n', '\r'])).then_some(text)
    }

    /// The white space at the start of a span's line.
    pub(crate) fn margin(&self, span: Span) -> &str {
        let text = &self.file(span.file).text;
        let line = text[..span.start as usize].rsplit(['\n', '\r']).next().unwrap_or_default();
        &line[..line.len() - line.trim_start().len()]
    }

    /// The line on which a span starts, counted from 1.
    pub(crate) fn line(&self, span: Span) -> u32 {
        self.files[&span.file].line_starts.partition_point(|&start| start <= span.start) as u32
    }
}

/// The byte at which each line starts.
pub(crate) fn line_starts(text: &str) -> Vec<u32> {
    let breaks = text.match_indices(['\n', '\r']).map(|(at, _)| at);
    let ends = breaks.filter(|&at| !text[at..].starts_with("\r\n"));
    [0].into_iter().chain(ends.map(|at| at as u32 + 1)).collect()
}
