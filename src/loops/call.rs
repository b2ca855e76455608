//! One call of one loop, right or with a student's mistakes.

use super::{
    BLUE_DRAWS, FACES, NotRun,
    limits::{check_counting, check_drawable, wrap_warning},
};
use crate::{random::Seed, text::Keyword};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Loop {
    Red,
    Green,
    Purple,
    Blue,
    Orange,
}

impl Loop {
    pub fn counts(self) -> bool {
        matches!(self, Loop::Red | Loop::Green)
    }

    pub fn draws(self) -> bool {
        matches!(self, Loop::Blue | Loop::Orange)
    }

    pub fn is_while(self) -> bool {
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

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Mistake {
    LessThan,
    NoUpdate,
    BlankLine,
    ElevenDraws,
    OneToNine,
    ReportsHits,
}

impl Mistake {
    pub fn name(self) -> &'static str {
        match self {
            Mistake::LessThan => "< for <=",
            Mistake::NoUpdate => "Update left out",
            Mistake::BlankLine => "Blank first line",
            Mistake::ElevenDraws => "Eleven draws",
            Mistake::OneToNine => "Drawing only 1-9",
            Mistake::ReportsHits => "Reporting hits, not draws",
        }
    }

    pub fn explanation(self) -> &'static str {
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
}

/// Each loop reads only the arguments and mistakes that apply to it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Call {
    pub method: Loop,
    pub from: i32,
    pub to: i32,
    pub step: i32,
    pub val: i32,
    pub seed: Seed,
    pub mistakes: Vec<Mistake>,
}

impl Call {
    /// A right call with the sample arguments.
    pub fn sample(method: Loop, seed: Seed) -> Call {
        Call { method, from: 1, to: 10, step: 1, val: 4, seed, mistakes: Vec::new() }
    }

    pub fn with_mistakes(&self, mistakes: &[Mistake]) -> Call {
        Call { mistakes: mistakes.to_vec(), ..*self }
    }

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

    pub fn refusal(&self) -> Option<NotRun> {
        match self.method {
            Loop::Red | Loop::Green => {
                check_counting(self.from, self.last_counted(), self.step_taken()).err()
            }
            Loop::Orange => check_drawable(self.val, self.highest_draw()).err(),
            Loop::Purple | Loop::Blue => None,
        }
    }

    /// A warning, if Java's `int` would wrap round where this run ends.
    pub fn wrap_warning(&self) -> Option<String> {
        wrap_warning(self.from, self.last_counted(), self.step_taken())
            .filter(|_| self.method.counts())
    }

    /// Why a run's result may surprise.
    pub fn remark(&self) -> Option<String> {
        let (val, highest) = (self.val, self.highest_draw());
        match self.method {
            Loop::Red | Loop::Green if i64::from(self.from) > self.last_counted() => Some(
                "Nothing is printed: the very first test fails, so the body never runs.".into(),
            ),
            Loop::Blue if check_drawable(val, highest).is_err() => {
                Some(format!("{val} is never drawn, because every draw is from 1 to {highest}."))
            }
            _ => self.wrap_warning(),
        }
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

    fn last_counted(&self) -> i64 {
        i64::from(self.to) - i64::from(self.makes(Mistake::LessThan))
    }

    fn step_taken(&self) -> i32 {
        if self.makes(Mistake::NoUpdate) { 0 } else { self.step }
    }
}
