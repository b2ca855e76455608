//! Character classes, such as `[^a-z&&[^aeiou]]`.

use super::escape::Member;
use super::parser::{Fault, Parser};
use super::set::Set;

impl Parser {
    /// What follows an opening bracket.
    pub(super) fn class(&mut self) -> Result<Set, Fault> {
        self.descend()?;
        let is_negated = self.eat("^");
        let mut set = self.members(true)?;
        while self.eat("&&") {
            set = set.intersection(self.members(false)?);
        }
        self.eat("]");
        self.ascend();
        Ok(if is_negated { set.complement() } else { set })
    }

    /// Up to the end of the class or the next `&&`. A class cannot be empty, so a bracket that
    /// opens it is a member.
    fn members(&mut self, opens_class: bool) -> Result<Set, Fault> {
        if self.is_at("&&") || !opens_class && self.is_at("]") {
            return Err(Fault::unsupported("nothing on one side of `&&`"));
        }
        let mut set = Set::default();
        loop {
            if !opens_class && self.is_at("&") {
                return Err(Fault::unsupported("an `&` after `&&`"));
            }
            set = set.union(if self.eat("[") { self.class()? } else { self.range()? });
            if self.is_at("]") || self.is_at("&&") {
                return Ok(set);
            }
        }
    }

    fn range(&mut self) -> Result<Set, Fault> {
        let first = match self.member()? {
            Member::One(first) if !self.is_at("-]") && !self.is_at("-[") && self.eat("-") => first,
            other => return Ok(self.set_of(other)),
        };
        if self.peek().is_none() {
            return Err(self.fault_ahead("Illegal character range"));
        }
        match self.member()? {
            Member::One(last) if first <= last => Ok(self.set_between(first, last)),
            _ => Err(self.fault_behind("Illegal character range")),
        }
    }

    fn member(&mut self) -> Result<Member, Fault> {
        match self.next() {
            Some('\\') => self.escape(),
            Some(c) => Ok(Member::One(c)),
            None => Err(self.fault_behind("Unclosed character class")),
        }
    }
}
