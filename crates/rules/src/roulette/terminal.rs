//! What the [`console`](super::console) dialogue prints to and reads from.

use std::collections::VecDeque;

/// A screen and a keyboard, with the answers typed in advance.
///
/// ```
/// # use rules as loops_and_luck;
/// use loops_and_luck::roulette::{Terminal, console::get_bet};
///
/// let mut terminal = Terminal::new(["101", "5"]);
/// assert_eq!(get_bet(&mut terminal, 100), Some(5));
/// ```
#[derive(Clone, Debug, Default)]
pub struct Terminal {
    answers: VecDeque<String>,
    pub(super) lines: Vec<String>,
    pub(super) refusal: Option<String>,
}

impl Terminal {
    /// An empty screen, with these answers waiting to be read.
    pub fn new(answers: impl IntoIterator<Item = impl Into<String>>) -> Terminal {
        Terminal { answers: answers.into_iter().map(Into::into).collect(), ..Terminal::default() }
    }

    /// Prints a line.
    pub fn print(&mut self, line: &str) {
        self.lines.push(line.into());
    }

    /// Prints a prompt and reads the answer without its outer spaces, if there is one yet.
    pub fn ask(&mut self, prompt: &str) -> Option<String> {
        let Some(answer) = self.answers.pop_front() else {
            self.print(prompt);
            return None;
        };
        self.refusal = None;
        self.print(format!("{prompt} {}", answer.trim()).trim_end());
        Some(answer.trim().into())
    }

    /// Notes why the last answer will not do. The reason stays out of the printed lines, which
    /// match the assignment's sample.
    pub fn refuse(&mut self, reason: impl ToString) {
        self.refusal = Some(reason.to_string());
    }

    /// Everything printed.
    pub fn lines(&self) -> &[String] {
        &self.lines
    }
}
