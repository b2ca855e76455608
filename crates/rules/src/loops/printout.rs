//! What a loop leaves behind.

/// The lines that a loop printed, and the random numbers that it drew on the way.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Printout {
    lines: Vec<String>,
    draws: Vec<i32>,
}

impl Printout {
    /// The printed lines.
    pub fn lines(&self) -> &[String] {
        &self.lines
    }

    /// The draws in order; none for a loop that only counts.
    pub fn draws(&self) -> &[i32] {
        &self.draws
    }

    pub(super) fn println(&mut self, line: impl ToString) {
        self.lines.push(line.to_string());
    }

    pub(super) fn note_draw(&mut self, draw: i32) {
        self.draws.push(draw);
    }
}
