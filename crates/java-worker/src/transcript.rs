//! What a run has printed, and what was typed to it, in order.

use std::{collections::VecDeque, ops::Range};

use anstyle::Style;
use java::{Output, Stream};
use java_protocol::scene::{ConsoleLine, ConsoleLines, Voice};

use crate::colours::{Painted, Painter};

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
    voice: Voice,
    /// As it was printed.
    text: String,
    step: u64,
    /// What earlier text had left in force.
    style: Style,
    /// How many bytes had been printed before it.
    offset: u64,
}

impl Piece {
    fn is_open(&self) -> bool {
        !self.text.ends_with('\n') && self.text.len() < LONGEST_PIECE
    }

    /// As it was once so many bytes had been printed.
    fn line(&self, printed: u64) -> ConsoleLine {
        let Painted { text, paints } = if self.voice == Voice::Typed {
            Painter::default().paint(&self.text)
        } else {
            let so_far = printed.saturating_sub(self.offset).min(self.text.len() as u64);
            let end = self.text.floor_char_boundary(so_far as usize);
            Painter::starting_in(self.style).paint(&self.text[..end])
        };
        ConsoleLine { voice: self.voice, text, paints, step: self.step }
    }
}

#[derive(Default)]
pub(super) struct Transcript {
    pieces: VecDeque<Piece>,
    printed: u64,
    bytes: usize,
    dropped: u64,
    /// If they are given, what other steps print is only counted.
    steps: Option<Range<u64>>,
    painter: Painter,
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
            match self.pieces.back_mut() {
                Some(last) if last.voice == voice && last.is_open() => {
                    last.text.push_str(&line.text);
                    self.bytes += line.text.len();
                }
                _ => self.push(voice, line.text.clone(), line.step),
            }
            self.painter.pass(&line.text);
            self.printed += line.text.len() as u64;
        }
        output.lines().len() > 0
    }

    pub(super) fn echo(&mut self, text: String, step: u64) {
        self.push(Voice::Typed, text, step);
    }

    fn push(&mut self, voice: Voice, text: String, step: u64) {
        while (self.pieces.len() >= MOST_LINES || self.bytes > MOST_BYTES)
            && let Some(oldest) = self.pieces.pop_front()
        {
            self.bytes -= oldest.text.len();
            self.dropped += 1;
        }
        self.bytes += text.len();
        let style = self.painter.style();
        self.pieces.push_back(Piece { voice, text, step, style, offset: self.printed });
    }

    /// Whether the lines after a step fill most of the room that there is for lines.
    pub(super) fn is_mostly_after(&self, step: u64) -> bool {
        let first = self.pieces.partition_point(|piece| piece.step <= step);
        let Some(piece) = self.pieces.get(first) else { return false };
        self.pieces.len() - first > MOST_LINES / 4 * 3
            || self.printed - piece.offset > MOST_BYTES as u64 / 4 * 3
    }

    pub(super) fn standard_output(&self) -> String {
        self.pieces.iter().filter(|line| line.voice == Voice::Out).map(|line| &*line.text).collect()
    }

    /// The steps that began lines of output, in order.
    pub(super) fn printing_steps(&self) -> impl DoubleEndedIterator<Item = u64> {
        self.pieces.iter().filter(|line| line.voice != Voice::Typed).map(|line| line.step)
    }

    /// The lines that a step began.
    pub(super) fn printed_by(&self, step: u64) -> String {
        let first = self.pieces.partition_point(|piece| piece.step < step);
        let own = self.pieces.range(first..).take_while(|line| line.step == step);
        own.filter(|line| line.voice == Voice::Out)
            .take(2)
            .map(|line| line.line(self.printed).text)
            .collect()
    }

    pub(super) fn console(&self, length: Length) -> ConsoleLines {
        self.ending_at(self.pieces.len(), self.printed, length)
    }

    /// As it was just before a step, by when so many bytes had been printed.
    pub(super) fn console_before(&self, step: u64, printed: u64) -> ConsoleLines {
        let end = self.pieces.partition_point(|piece| match piece.voice {
            Voice::Typed => piece.step < step,
            Voice::Out | Voice::Err => piece.offset < printed,
        });
        self.ending_at(end, printed, Length::Short)
    }

    fn ending_at(&self, end: usize, printed: u64, length: Length) -> ConsoleLines {
        let mut lines = Vec::new();
        let mut bytes = 0;
        for piece in self.pieces.range(..end).rev().take(length.lines()) {
            if bytes > length.bytes() {
                break;
            }
            bytes += piece.text.len();
            lines.push(piece.line(printed));
        }
        lines.reverse();
        ConsoleLines { earlier: end - lines.len(), dropped: self.dropped, lines }
    }
}
