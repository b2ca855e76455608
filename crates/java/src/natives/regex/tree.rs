//! The structure of an expression.

use super::set::Set;

#[derive(Clone, Copy)]
pub(super) enum Anchor {
    Start,
    End,
    /// Also before a line break that is at the end.
    LastLineEnd,
    LineStart,
    LineEnd,
    WordEdge,
    NoWordEdge,
}

pub(super) enum Node {
    Character(Set),
    Anchor(Anchor),
    Sequence(Vec<Node>),
    Alternatives(Vec<Node>),
    Group(usize, Box<Node>),
    Repetition {
        part: Box<Node>,
        least: u32,
        most: Option<u32>,
        is_greedy: bool,
    },
    /// It gives nothing back once it has matched.
    Atomic(Box<Node>),
    Look {
        part: Box<Node>,
        is_behind: bool,
        must_match: bool,
    },
    BackReference {
        group: usize,
        ignores_case: bool,
        can_be_empty: bool,
    },
}

impl Default for Node {
    fn default() -> Self {
        Self::Sequence(Vec::new())
    }
}

impl Node {
    pub(super) fn can_be_empty(&self) -> bool {
        match self {
            Self::Character(_) => false,
            Self::Anchor(_) | Self::Look { .. } => true,
            Self::Sequence(parts) => parts.iter().all(Self::can_be_empty),
            Self::Alternatives(parts) => parts.iter().any(Self::can_be_empty),
            Self::Group(_, part) | Self::Atomic(part) => part.can_be_empty(),
            Self::Repetition { part, least, .. } => *least == 0 || part.can_be_empty(),
            Self::BackReference { can_be_empty, .. } => *can_be_empty,
        }
    }

    /// The most characters that it can match, if Java's lookbehind sees a limit.
    pub(super) fn longest(&self) -> Option<u32> {
        match self {
            Self::Character(_) => Some(1),
            Self::Anchor(_) | Self::Look { .. } => Some(0),
            Self::Sequence(parts) => {
                parts.iter().try_fold(0, |sum: u32, part| sum.checked_add(part.longest()?))
            }
            Self::Alternatives(parts) => {
                parts.iter().try_fold(0, |most, part| Some(part.longest()?.max(most)))
            }
            Self::Group(_, part) | Self::Atomic(part) => part.longest(),
            Self::Repetition { part, most, .. } => {
                let is_simple = *most == Some(1) || matches!(**part, Self::Character(_));
                part.longest().filter(|_| is_simple)?.checked_mul((*most)?)
            }
            Self::BackReference { .. } => None,
        }
    }
}
