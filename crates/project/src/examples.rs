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
    Branches,
    Arguments,
    Grid,
    Players,
    Wheels,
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
        Self::Branches,
        Self::Arguments,
        Self::Grid,
        Self::Players,
        Self::Wheels,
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
            Self::Branches => "branches",
            Self::Arguments => "arguments",
            Self::Grid => "grid",
            Self::Players => "players",
            Self::Wheels => "wheels",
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
            Self::Branches => "A chain of ifs",
            Self::Arguments => "An argument is a copy",
            Self::Grid => "Rows and columns",
            Self::Players => "Two objects of a class",
            Self::Wheels => "Overriding a method",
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
            Self::Branches => include_str!("examples/Branches.java"),
            Self::Arguments => include_str!("examples/Arguments.java"),
            Self::Grid => include_str!("examples/Grid.java"),
            Self::Players => include_str!("examples/Players.java"),
            Self::Wheels => include_str!("examples/Wheels.java"),
            Self::Blank => include_str!("examples/Main.java"),
        })
    }
}
