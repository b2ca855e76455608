//! Which rule applies, where one token does not tell. Each look stops at the first token that
//! could not be part of a type, and inside `MAX_NESTING` angle brackets, so parsing stays linear.

use super::Parser;
use crate::source::MAX_NESTING;
use crate::syntax::token::Kind;
use crate::syntax::tree::Operator;

/// Whether it starts an operand, other than with a sign that could also follow one.
fn starts_operand(kind: Kind) -> bool {
    use Kind::*;
    matches!(kind, Name | Underscore | Literal | Magnitude | True | False | Null | This | Super)
        || matches!(kind, New | Switch | Primitive(_) | Void | OpenParen | Not | Tilde)
}

impl Parser<'_> {
    pub(super) fn starts_operand(&self) -> bool {
        starts_operand(self.token.kind)
    }

    /// The place after the type that starts at `at`, if one could.
    pub(super) fn type_end(&self, mut at: usize) -> Option<usize> {
        match self.kind_at(at) {
            Kind::Primitive(_) => at += 1,
            Kind::Name => loop {
                at += 1;
                if self.kind_at(at) == Kind::LESS {
                    at = self.type_arguments_end(at)?;
                }
                if self.kind_at(at) != Kind::Dot || self.kind_at(at + 1) != Kind::Name {
                    break;
                }
                at += 1;
            },
            _ => return None,
        }
        at = self.annotation_of_brackets_end(at);
        while self.kind_at(at) == Kind::OpenBracket && self.kind_at(at + 1) == Kind::CloseBracket {
            at = self.annotation_of_brackets_end(at + 2);
        }
        Some(at)
    }

    /// The place after the annotation in `int @NotNull []` or `int @NotNull ...`, or else `at`.
    pub(super) fn annotation_of_brackets_end(&self, at: usize) -> usize {
        let is_there = self.kind_at(at) == Kind::At
            && self.kind_at(at + 1) == Kind::Name
            && matches!(self.kind_at(at + 2), Kind::OpenBracket | Kind::Ellipsis);
        if is_there { at + 2 } else { at }
    }

    pub(super) fn type_arguments_end(&self, mut at: usize) -> Option<usize> {
        let mut open = 0_usize;
        loop {
            match self.kind_at(at) {
                Kind::LESS if open <= MAX_NESTING => open += 1,
                Kind::GREATER => open -= 1,
                Kind::Operator(Operator::ShiftRight) => open = open.checked_sub(2)?,
                Kind::Operator(Operator::ShiftRightUnsigned) => open = open.checked_sub(3)?,
                Kind::Name | Kind::Primitive(_) | Kind::Dot | Kind::Comma | Kind::At => {}
                Kind::Question | Kind::Extends | Kind::Super => {}
                Kind::OpenBracket | Kind::CloseBracket => {}
                _ => return None,
            }
            at += 1;
            if open == 0 {
                return Some(at);
            }
        }
    }

    /// At a `<`.
    pub(super) fn names_class_after_type_arguments(&self) -> bool {
        self.type_arguments_end(self.at).is_some_and(|end| self.kind_at(end) == Kind::Name)
    }

    /// What follows the type that starts here, if one could.
    pub(super) fn after_type(&self) -> Option<Kind> {
        self.type_end(self.at).map(|end| self.kind_at(end))
    }

    pub(super) fn starts_variable(&self) -> bool {
        matches!(self.token.kind, Kind::FINAL | Kind::At)
            || self.type_end(self.at).is_some_and(|end| {
                self.kind_at(end).is_variable_name() && !self.caret_ends_line_before(end)
            })
            || self.starts_too_deep_a_type()
    }

    /// Such a type is parsed as one, so that it meets the limit and is not called a mistake.
    fn starts_too_deep_a_type(&self) -> bool {
        use Kind::*;
        let opening = (self.at..).map(|at| self.kind_at(at)).take_while(|&kind| {
            matches!(kind, Name | Kind::LESS | Comma | Question | Extends | Super)
        });
        self.peek(1) == Kind::LESS
            && opening.filter(|&kind| kind == Kind::LESS).nth(MAX_NESTING).is_some()
    }

    pub(super) fn starts_pattern(&self) -> bool {
        self.starts_variable() || self.after_type() == Some(Kind::OpenParen)
    }

    /// Whether this is a type that could not be read as an expression, such as `int[]`.
    pub(super) fn starts_type_operand(&self) -> bool {
        self.type_end(self.at).is_some_and(|end| match self.kind_at(end - 1) {
            Kind::Name => false,
            Kind::Primitive(_) | Kind::CloseBracket => true,
            _ => self.kind_at(end) == Kind::DoubleColon,
        })
    }

    /// At a `(`.
    pub(super) fn starts_cast(&self) -> bool {
        let Some(mut end) = self.type_end(self.at + 1) else { return false };
        while self.kind_at(end) == Kind::AMPERSAND
            && let Some(next) = self.type_end(end + 1)
        {
            end = next;
        }
        self.kind_at(end) == Kind::CloseParen
            && (self.kind_at(end - 1) != Kind::Name || starts_operand(self.kind_at(end + 1)))
    }

    pub(super) fn starts_lambda(&self) -> bool {
        if !self.is(Kind::OpenParen) {
            return self.token.kind.is_variable_name() && self.peek(1) == Kind::Arrow;
        }
        let mut at = self.at + 1;
        if matches!(self.kind_at(at), Kind::FINAL | Kind::At) {
            return true;
        }
        if let Some(end) = self.type_end(at) {
            let is_declared = self.kind_at(end).is_variable_name()
                && matches!(
                    self.kind_at(end + 1),
                    Kind::Comma | Kind::CloseParen | Kind::OpenBracket
                );
            if is_declared || self.kind_at(end) == Kind::Ellipsis {
                return true;
            }
        }
        while self.kind_at(at).is_variable_name() || self.kind_at(at) == Kind::Comma {
            at += 1;
        }
        self.kind_at(at) == Kind::CloseParen && self.kind_at(at + 1) == Kind::Arrow
    }

    pub(super) fn starts_yield(&self) -> bool {
        self.is_word("yield")
            && match self.peek(1) {
                Kind::Increment | Kind::Decrement => self.peek(2) != Kind::Semicolon,
                Kind::Operator(Operator::Add) | Kind::MINUS | Kind::Semicolon => true,
                next => starts_operand(next),
            }
    }

    /// After any modifiers.
    pub(super) fn starts_class(&self) -> bool {
        matches!(self.token.kind, Kind::Class | Kind::Interface | Kind::Enum)
            || self.is(Kind::At) && self.peek(1) == Kind::Interface
            || self.is_word("record") && self.peek(1) == Kind::Name
    }

    /// Whether this is a keyword that can only start a statement.
    pub(super) fn starts_statement(&self) -> bool {
        use Kind::*;
        matches!(self.token.kind, If | While | Do | For | Switch | Try | Assert)
            || matches!(self.token.kind, Return | Break | Continue | Throw)
    }
}
