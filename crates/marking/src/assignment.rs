//! The three assignments, and telling which one some files are.

use project::File;
use serde::{Deserialize, Serialize};
use text::Keyword;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Assignment {
    Loops,
    Roulette,
    Deck,
}

impl Keyword for Assignment {
    const CHOICES: &'static [Self] = &[Self::Loops, Self::Roulette, Self::Deck];

    fn keyword(self) -> &'static str {
        match self {
            Self::Loops => "loops",
            Self::Roulette => "roulette",
            Self::Deck => "deck",
        }
    }
}

/// Every submission has this check before its assignment's own.
pub const COMPILES: &str = "compiles";

impl Assignment {
    pub fn checks(self) -> &'static [&'static str] {
        match self {
            Self::Loops => &["red", "green", "purple", "blue", "orange"],
            Self::Roulette => &[
                "welcome",
                "getMenuChoice",
                "getNumber",
                "getColor",
                "getBet",
                "determineColor",
                "report",
                "game",
            ],
            Self::Deck => &[
                "Deck",
                "cardsLeft",
                "takeTopCard",
                "shuffle",
                "deal",
                "returnCards",
                "shuffleIn(List)",
                "shuffleIn(Deck)",
            ],
        }
    }

    /// It goes by words alone, so that files which do not compile are known too.
    pub fn of(files: &[File]) -> Option<Assignment> {
        let sources = files.iter().filter(|file| file.is_java());
        let text: String = sources.flat_map(|file| file.text.split_whitespace()).collect();
        let text = text.to_lowercase();
        let signs = |assignment: &Assignment| {
            let is_called = |check: &&&str| {
                let name = check.split('(').next().unwrap_or(check).to_lowercase();
                text.contains(&format!("{name}("))
            };
            let class = assignment.class().unwrap_or("Roulette").to_lowercase();
            assignment.checks().iter().filter(is_called).count()
                + 2 * usize::from(text.contains(&format!("class{class}")))
        };
        Self::CHOICES.iter().copied().max_by_key(signs).filter(|best| signs(best) >= 2)
    }

    /// The name that its class must have, if it says.
    pub fn class(self) -> Option<&'static str> {
        match self {
            Self::Loops => Some("FrootLoops"),
            Self::Roulette => None,
            Self::Deck => Some("Deck"),
        }
    }
}

/// Given with the deck's starter, and lent to a `Deck` that comes without one.
pub const CARD: &str = include_str!("starters/Card.java");
