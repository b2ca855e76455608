//! Short programs to start from.

use text::Keyword;

use crate::Project;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Example {
    Dice,
    Recursion,
    Aliasing,
    Strings,
    NextInt,
    Objects,
    Blank,
}

impl Keyword for Example {
    const CHOICES: &'static [Self] = &[
        Self::Dice,
        Self::Recursion,
        Self::Aliasing,
        Self::Strings,
        Self::NextInt,
        Self::Objects,
        Self::Blank,
    ];

    fn keyword(self) -> &'static str {
        match self {
            Self::Dice => "dice",
            Self::Recursion => "recursion",
            Self::Aliasing => "aliasing",
            Self::Strings => "strings",
            Self::NextInt => "nextint",
            Self::Objects => "objects",
            Self::Blank => "blank",
        }
    }

    fn label(self) -> &'static str {
        match self {
            Self::Dice => "Rolling dice",
            Self::Recursion => "Recursion",
            Self::Aliasing => "Two names for one array",
            Self::Strings => "== on strings",
            Self::NextInt => "The nextInt trap",
            Self::Objects => "Lists, maps and objects",
            Self::Blank => "A blank program",
        }
    }
}

impl Example {
    pub fn project(self) -> Project {
        Project::of_source(match self {
            Self::Dice => include_str!("examples/Dice.java"),
            Self::Recursion => include_str!("examples/Recursion.java"),
            Self::Aliasing => include_str!("examples/Aliasing.java"),
            Self::Strings => include_str!("examples/Strings.java"),
            Self::NextInt => include_str!("examples/NextInt.java"),
            Self::Objects => include_str!("examples/Hands.java"),
            Self::Blank => include_str!("examples/Main.java"),
        })
    }
}
