//! What a program has printed.

use std::collections::VecDeque;

/// The most lines that are kept.
const LINE_LIMIT: usize = 100_000;
/// The most bytes that are kept, however long the lines are.
const BYTE_LIMIT: usize = 32 << 20;
/// A line that is longer than this goes on in another piece.
const PIECE_LIMIT: usize = 64 << 10;

/// Where text was printed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stream {
    /// `System.out`.
    Out,
    /// `System.err`.
    Err,
}

/// A line, or as much of one as went to one stream.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Line {
    /// Where it was printed.
    pub stream: Stream,
    /// With its line break, if it has ended.
    pub text: String,
    /// The step that began it.
    pub step: u64,
}

/// The last 100,000 lines that have been printed and not yet taken.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Output {
    lines: VecDeque<Line>,
    bytes: usize,
    dropped: u64,
}

impl Output {
    /// The lines, oldest first.
    pub fn lines(&self) -> impl DoubleEndedIterator<Item = &Line> + ExactSizeIterator {
        self.lines.iter()
    }

    /// How many lines before these went to make room.
    pub fn dropped(&self) -> u64 {
        self.dropped
    }

    /// All that is kept of one stream.
    pub fn text(&self, stream: Stream) -> String {
        self.lines().filter(|line| line.stream == stream).map(|line| &*line.text).collect()
    }

    pub(super) fn print(&mut self, stream: Stream, text: &str, step: u64) {
        for piece in text.split_inclusive('\n') {
            self.bytes += piece.len();
            match self.lines.back_mut() {
                Some(last) if last.stream == stream && last.is_open() => last.text.push_str(piece),
                _ => self.make_room_for(Line { stream, text: piece.to_owned(), step }),
            }
        }
    }

    fn make_room_for(&mut self, line: Line) {
        while (self.lines.len() >= LINE_LIMIT || self.bytes > BYTE_LIMIT)
            && let Some(oldest) = self.lines.pop_front()
        {
            self.bytes -= oldest.text.len();
            self.dropped += 1;
        }
        self.lines.push_back(line);
    }
}

impl Line {
    fn is_open(&self) -> bool {
        !self.text.ends_with('\n') && self.text.len() < PIECE_LIMIT
    }
}
