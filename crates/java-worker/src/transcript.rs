//! What a run has printed, and what was typed to it, in order.

use std::{collections::VecDeque, ops::Range};

use java::{Output, Stream};
use java_protocol::scene::{ConsoleLine, ConsoleLines, Voice};

const MOST_LINES: usize = 100_000;
const MOST_BYTES: usize = 32 << 20;
/// A line goes on in another piece past this, so that one without an end can be let go too.
const LONGEST_PIECE: usize = 4_000;

/// How much of the end the page is sent. The less there is, the sooner it is drawn.
#[derive(Clone, Copy)]
pub(super) enum Length {
    Short,
    Medium,
    Long,
}

impl Length {
    fn lines(self) -> usize {
        match self {
            Length::Short => 100,
            Length::Medium => 500,
            Length::Long => 2_000,
        }
    }

    fn bytes(self) -> usize {
        self.lines() * 100
    }
}

struct Piece {
    line: ConsoleLine,
    /// How many bytes had been printed before it.
    offset: u64,
}

#[derive(Default)]
pub(super) struct Transcript {
    pieces: VecDeque<Piece>,
    printed: u64,
    bytes: usize,
    dropped: u64,
    /// If they are given, what other steps print is only counted.
    steps: Option<Range<u64>>,
}

impl Transcript {
    pub(super) fn of_steps(steps: Range<u64>) -> Transcript {
        Transcript { steps: Some(steps), ..Transcript::default() }
    }

    /// Whether there was anything to add.
    pub(super) fn add(&mut self, output: &Output) -> bool {
        self.dropped += output.dropped();
        for line in output.lines() {
            if self.steps.as_ref().is_some_and(|steps| !steps.contains(&line.step)) {
                self.printed += line.text.len() as u64;
                continue;
            }
            let voice = match line.stream {
                Stream::Out => Voice::Out,
                Stream::Err => Voice::Err,
            };
            match self.pieces.back_mut().map(|piece| &mut piece.line) {
                Some(last) if last.voice == voice && is_open(last) => {
                    last.text.push_str(&line.text);
                    self.bytes += line.text.len();
                }
                _ => self.push(ConsoleLine { voice, text: line.text.clone(), step: line.step }),
            }
            self.printed += line.text.len() as u64;
        }
        output.lines().len() > 0
    }

    pub(super) fn echo(&mut self, text: String, step: u64) {
        self.push(ConsoleLine { voice: Voice::Typed, text, step });
    }

    fn push(&mut self, line: ConsoleLine) {
        while (self.pieces.len() >= MOST_LINES || self.bytes > MOST_BYTES)
            && let Some(oldest) = self.pieces.pop_front()
        {
            self.bytes -= oldest.line.text.len();
            self.dropped += 1;
        }
        self.bytes += line.text.len();
        self.pieces.push_back(Piece { line, offset: self.printed });
    }

    /// Whether the lines after a step fill most of the room that there is for lines.
    pub(super) fn is_mostly_after(&self, step: u64) -> bool {
        let first = self.pieces.partition_point(|piece| piece.line.step <= step);
        let Some(piece) = self.pieces.get(first) else { return false };
        self.pieces.len() - first > MOST_LINES / 4 * 3
            || self.printed - piece.offset > MOST_BYTES as u64 / 4 * 3
    }

    fn lines(&self) -> impl DoubleEndedIterator<Item = &ConsoleLine> {
        self.pieces.iter().map(|piece| &piece.line)
    }

    pub(super) fn standard_output(&self) -> String {
        self.lines().filter(|line| line.voice == Voice::Out).map(|line| &*line.text).collect()
    }

    /// The steps that began lines of output, in order.
    pub(super) fn printing_steps(&self) -> impl DoubleEndedIterator<Item = u64> {
        self.lines().filter(|line| line.voice != Voice::Typed).map(|line| line.step)
    }

    /// The lines that a step began.
    pub(super) fn printed_by(&self, step: u64) -> String {
        let first = self.pieces.partition_point(|piece| piece.line.step < step);
        let own = self
            .pieces
            .range(first..)
            .map(|piece| &piece.line)
            .take_while(|line| line.step == step);
        own.filter(|line| line.voice == Voice::Out).take(2).map(|line| &*line.text).collect()
    }

    pub(super) fn console(&self, length: Length) -> ConsoleLines {
        self.ending_at(self.pieces.len(), length)
    }

    /// As it was just before a step, by when so many bytes had been printed.
    pub(super) fn console_before(&self, step: u64, printed: u64) -> ConsoleLines {
        let end = self.pieces.partition_point(|piece| match piece.line.voice {
            Voice::Typed => piece.line.step < step,
            Voice::Out | Voice::Err => piece.offset < printed,
        });
        let mut console = self.ending_at(end, Length::Short);
        if let Some(last) = console.lines.last_mut().filter(|last| last.voice != Voice::Typed) {
            let so_far = printed.saturating_sub(self.pieces[end - 1].offset) as usize;
            last.text.truncate(last.text.floor_char_boundary(so_far));
        }
        console
    }

    fn ending_at(&self, end: usize, length: Length) -> ConsoleLines {
        let mut lines = Vec::new();
        let mut bytes = 0;
        for piece in self.pieces.range(..end).rev().take(length.lines()) {
            if bytes > length.bytes() {
                break;
            }
            bytes += piece.line.text.len();
            lines.push(piece.line.clone());
        }
        lines.reverse();
        ConsoleLines { earlier: end - lines.len(), dropped: self.dropped, lines }
    }
}

fn is_open(line: &ConsoleLine) -> bool {
    !line.text.ends_with('\n') && line.text.len() < LONGEST_PIECE
}
