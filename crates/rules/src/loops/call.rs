//! One call of one loop, right or with a student's mistakes.

use serde::{Deserialize, Serialize};
use text::Keyword;

use super::{BLUE_DRAWS, FACES};
use crate::random::Seed;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Loop {
    Red,
    Green,
    Purple,
    Blue,
    Orange,
}

impl Loop {
    /// The mistakes that can be made in this loop.
    pub fn mistakes(self) -> &'static [Mistake] {
        match self {
            Loop::Red => &[Mistake::LessThan],
            Loop::Green => &[Mistake::LessThan, Mistake::NoUpdate],
            Loop::Purple => &[Mistake::LessThan, Mistake::BlankLine],
            Loop::Blue => &[Mistake::ElevenDraws, Mistake::OneToNine],
            Loop::Orange => &[Mistake::OneToNine, Mistake::ReportsHits],
        }
    }
}

impl Loop {
    pub fn counts(self) -> bool {
        matches!(self, Loop::Red | Loop::Green)
    }

    pub fn draws(self) -> bool {
        matches!(self, Loop::Blue | Loop::Orange)
    }

    pub(crate) fn is_while(self) -> bool {
        matches!(self, Loop::Green | Loop::Orange)
    }

    /// The loop that does the same with the other keyword.
    pub fn twin(self) -> Option<Loop> {
        match self {
            Loop::Red => Some(Loop::Green),
            Loop::Green => Some(Loop::Red),
            _ => None,
        }
    }

    pub fn purpose(self) -> &'static str {
        match self {
            Loop::Red => "counts with for",
            Loop::Green => "counts with while",
            Loop::Purple => "grows a triangle",
            Loop::Blue => "draws ten times",
            Loop::Orange => "waits for five hits",
        }
    }
}

impl Keyword for Loop {
    const CHOICES: &'static [Self] =
        &[Loop::Red, Loop::Green, Loop::Purple, Loop::Blue, Loop::Orange];

    fn keyword(self) -> &'static str {
        match self {
            Loop::Red => "red",
            Loop::Green => "green",
            Loop::Purple => "purple",
            Loop::Blue => "blue",
            Loop::Orange => "orange",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Mistake {
    LessThan,
    NoUpdate,
    BlankLine,
    ElevenDraws,
    OneToNine,
    ReportsHits,
}

impl Mistake {
    pub(crate) fn explanation(self) -> &'static str {
        match self {
            Mistake::LessThan => "With <, the loop stops just short of its bound.",
            Mistake::NoUpdate => "A while loop moves on only if its body changes i.",
            Mistake::BlankLine => "Starting at 0 prints substring(0, 0), which is empty.",
            Mistake::ElevenDraws => "From 0 to 10, both included, is eleven passes.",
            Mistake::OneToNine => "Multiplying by 9 leaves 10 out.",
            Mistake::ReportsHits => "When the loop ends, hits is always 5.",
        }
    }
}

impl Keyword for Mistake {
    const CHOICES: &'static [Self] = &[
        Mistake::LessThan,
        Mistake::NoUpdate,
        Mistake::BlankLine,
        Mistake::ElevenDraws,
        Mistake::OneToNine,
        Mistake::ReportsHits,
    ];

    fn keyword(self) -> &'static str {
        match self {
            Mistake::LessThan => "less-than",
            Mistake::NoUpdate => "no-update",
            Mistake::BlankLine => "blank-line",
            Mistake::ElevenDraws => "eleven-draws",
            Mistake::OneToNine => "one-to-nine",
            Mistake::ReportsHits => "reports-hits",
        }
    }

    fn label(self) -> &'static str {
        match self {
            Mistake::LessThan => "< for <=",
            Mistake::NoUpdate => "Update left out",
            Mistake::BlankLine => "Blank first line",
            Mistake::ElevenDraws => "Eleven draws",
            Mistake::OneToNine => "Drawing only 1-9",
            Mistake::ReportsHits => "Reporting hits, not draws",
        }
    }
}

/// Each loop reads only the arguments and mistakes that apply to it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct LoopCall {
    pub method: Loop,
    pub from: i32,
    pub to: i32,
    pub step: i32,
    pub val: i32,
    pub seed: Seed,
    pub mistakes: Vec<Mistake>,
}

impl LoopCall {
    pub fn makes(&self, mistake: Mistake) -> bool {
        self.made().any(|made| made == mistake)
    }

    /// The mistakes that are switched on and apply to this loop.
    pub fn made(&self) -> impl Iterator<Item = Mistake> {
        self.method.mistakes().iter().copied().filter(|mistake| self.mistakes.contains(mistake))
    }

    pub fn highest_draw(&self) -> i32 {
        FACES - i32::from(self.makes(Mistake::OneToNine))
    }

    pub fn blue_draws(&self) -> i32 {
        BLUE_DRAWS + i32::from(self.makes(Mistake::ElevenDraws))
    }
}

impl LoopCall {
    /// A right call with the sample arguments.
    pub const fn sample(method: Loop, seed: Seed) -> LoopCall {
        LoopCall { method, from: 1, to: 10, step: 1, val: 4, seed, mistakes: Vec::new() }
    }

    pub fn with_mistakes(&self, mistakes: &[Mistake]) -> LoopCall {
        LoopCall { mistakes: mistakes.to_vec(), ..*self }
    }

    /// The mistakes that are switched on, with this one switched the other way.
    pub fn mistakes_toggling(&self, mistake: Mistake) -> Vec<Mistake> {
        let mut mistakes = self.mistakes.clone();
        if mistakes.contains(&mistake) {
            mistakes.retain(|other| *other != mistake);
        } else {
            mistakes.push(mistake);
        }
        mistakes
    }

    /// The call as it is written: `red(1, 10, 1)`.
    pub fn written(&self) -> String {
        let name = self.method.keyword();
        match self.method {
            Loop::Red | Loop::Green => format!("{name}({}, {}, {})", self.from, self.to, self.step),
            Loop::Purple => format!("{name}()"),
            Loop::Blue | Loop::Orange => format!("{name}({})", self.val),
        }
    }
}
