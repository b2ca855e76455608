//! Each assignment as the student reads it, and the files to start from.

use project::{File, Project};

use crate::assignment::{Assignment, CARD};

pub struct Task {
    pub title: &'static str,
    pub introduction: &'static str,
    /// With code between backticks.
    pub rules: &'static [&'static str],
}

impl Assignment {
    pub fn task(self) -> Task {
        match self {
            Assignment::Loops => Task {
                title: "Five loops",
                introduction: "Fill in the five methods of `FrootLoops`. Keep their names. `Driver` tries each of them.",
                rules: &[
                    "`red` uses a `for` loop to print the numbers from `lowerBound` to `upperBound`, going up by `step`. The upper bound is printed if the count lands on it.",
                    "`green` prints the same with a `while` loop.",
                    "`purple` prints the alphabet as a triangle: a, then ab, then abc, and so on to z.",
                    "`blue` draws ten random numbers from 1 to 10, and prints how many of them were `val`.",
                    "`orange` draws numbers from 1 to 10 until `val` has come up five times, and prints how many draws that took.",
                ],
            },
            Assignment::Roulette => Task {
                title: "Roulette",
                introduction: "Write a game on a wheel numbered 0 to 36. Even numbers are red, odd ones are black, and 0 is green. The player starts with 100 chips. A number pays 35:1, and a colour 1:1.",
                rules: &[
                    "`welcome` names both bets and what they pay.",
                    "`getMenuChoice` offers 1 to bet on a number, 2 to bet on a colour and 3 to cash out. Like the next three, it asks again until the answer is allowed.",
                    "`getNumber` returns a number from 0 to 36.",
                    "`getColor` returns Red or Black, typed in any case.",
                    "`getBet` returns a stake from 1 to `chipsNow`.",
                    "`determineColor` returns Red, Black or Green for a spin.",
                    "`report` says how many chips were won or lost, against the first 100.",
                    "`main` welcomes the player. In each round it takes the choice, the number or colour, and the stake. It spins, prints the number and its colour, and settles the bet. When the player cashes out or has no chips, it reports.",
                ],
            },
            Assignment::Deck => Task {
                title: "A deck of cards",
                introduction: "Write `Deck`, which keeps its cards in a `List`. `Card` is finished, and `Game` deals from your deck.",
                rules: &[
                    "`Deck()` makes the 52 cards. `Card.SUITS` and `Card.RANKS` will help.",
                    "`cardsLeft` says how many there are.",
                    "`takeTopCard` removes the top card and returns it.",
                    "`shuffle` puts the cards in a random order, with every order as likely.",
                    "`deal` removes so many cards from the top, and returns them sorted.",
                    "`returnCards` puts cards at the bottom.",
                    "`shuffleIn` adds a list of cards, or another deck, and then shuffles them all.",
                ],
            },
        }
    }

    pub fn starter(self) -> Project {
        let files: &[(&str, &str)] = match self {
            Assignment::Loops => &[
                ("FrootLoops.java", include_str!("starters/FrootLoops.java")),
                ("Driver.java", include_str!("starters/Driver.java")),
            ],
            Assignment::Roulette => &[("Roulette.java", include_str!("starters/Roulette.java"))],
            Assignment::Deck => &[
                ("Deck.java", include_str!("starters/Deck.java")),
                ("Card.java", CARD),
                ("Game.java", include_str!("starters/Game.java")),
            ],
        };
        let file = |&(name, text): &(&str, &str)| File { name: name.into(), text: text.into() };
        Project { files: files.iter().map(file).collect(), ..Project::default() }
    }
}
