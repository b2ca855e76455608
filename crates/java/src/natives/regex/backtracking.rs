//! Matches the expressions that look around, refer back or give nothing back, which `regex-lite`
//! cannot. Its choices wait on a list, so only the nesting of the expression uses Rust's stack.

use super::parser::Fault;
use super::set::Set;
use super::tree::{Anchor, Node};
use crate::natives::characters::is_line_break;

const MOST_INSTRUCTIONS: usize = 100_000;
const MOST_STEPS: usize = 100_000_000;
const MOST_CHOICES: usize = 4_000_000;

enum Instruction<'n> {
    Character(&'n Set),
    Anchor(Anchor),
    /// Goes to the first, and to the second if that fails.
    Choose(usize, usize),
    Jump(usize),
    Open(usize),
    Close(usize),
    BackReference {
        group: usize,
        ignores_case: bool,
    },
    /// These three run the instructions after them up to a `Succeed`, and then go on at `next`.
    Atomic {
        next: usize,
    },
    Ahead {
        must_match: bool,
        next: usize,
    },
    Behind {
        must_match: bool,
        longest: usize,
        next: usize,
    },
    Succeed,
}

fn compile<'n>(node: &'n Node, code: &mut Vec<Instruction<'n>>) -> Result<(), Fault> {
    if code.len() > MOST_INSTRUCTIONS {
        return Err(Fault::too_large());
    }
    match node {
        Node::Character(set) => code.push(Instruction::Character(set)),
        Node::Anchor(anchor) => code.push(Instruction::Anchor(*anchor)),
        Node::Sequence(parts) => parts.iter().try_for_each(|part| compile(part, code))?,
        Node::Alternatives(parts) => compile_alternatives(parts, code)?,
        Node::Group(group, part) => {
            code.push(Instruction::Open(*group));
            compile(part, code)?;
            code.push(Instruction::Close(*group));
        }
        Node::Repetition { part, least, most, is_greedy } => {
            (0..*least).try_for_each(|_| compile(part, code))?;
            compile_optional_turns(part, most.map(|most| most - least), *is_greedy, code)?;
        }
        Node::Atomic(part) | Node::Look { part, .. } => {
            let start = reserve(code);
            compile(part, code)?;
            code.push(Instruction::Succeed);
            let next = code.len();
            code[start] = match *node {
                Node::Look { is_behind: true, must_match, .. } => {
                    let longest = part.longest().unwrap_or_default() as usize;
                    Instruction::Behind { must_match, longest, next }
                }
                Node::Look { must_match, .. } => Instruction::Ahead { must_match, next },
                _ => Instruction::Atomic { next },
            };
        }
        &Node::BackReference { group, ignores_case, .. } => {
            code.push(Instruction::BackReference { group, ignores_case });
        }
    }
    Ok(())
}

fn compile_alternatives<'n>(
    parts: &'n [Node],
    code: &mut Vec<Instruction<'n>>,
) -> Result<(), Fault> {
    let Some((last, others)) = parts.split_last() else { return Ok(()) };
    let mut exits = Vec::new();
    for part in others {
        let choice = reserve(code);
        compile(part, code)?;
        exits.push(reserve(code));
        code[choice] = Instruction::Choose(choice + 1, code.len());
    }
    compile(last, code)?;
    for exit in exits {
        code[exit] = Instruction::Jump(code.len());
    }
    Ok(())
}

fn compile_optional_turns<'n>(
    part: &'n Node,
    turns: Option<u32>,
    is_greedy: bool,
    code: &mut Vec<Instruction<'n>>,
) -> Result<(), Fault> {
    let mut choices = Vec::new();
    for _ in 0..turns.unwrap_or(1) {
        choices.push(reserve(code));
        compile(part, code)?;
    }
    if turns.is_none() {
        code.push(Instruction::Jump(choices[0]));
    }
    let end = code.len();
    for choice in choices {
        code[choice] = if is_greedy {
            Instruction::Choose(choice + 1, end)
        } else {
            Instruction::Choose(end, choice + 1)
        };
    }
    Ok(())
}

/// A place for an instruction whose targets are not yet known.
fn reserve(code: &mut Vec<Instruction>) -> usize {
    code.push(Instruction::Succeed);
    code.len() - 1
}

/// What to do when a path fails.
enum Retreat {
    Resume { instruction: usize, at: usize },
    Restore { slot: usize, value: Option<usize> },
}

/// Each group's slots are its start, its end, and where it was last opened.
const SLOTS: usize = 3;

pub(super) struct Backtracker<'a> {
    code: Vec<Instruction<'a>>,
    text: &'a str,
    slots: Vec<Option<usize>>,
    pub(super) steps: usize,
}

impl<'a> Backtracker<'a> {
    pub(super) fn new(tree: &'a Node, groups: usize, text: &'a str) -> Result<Self, Fault> {
        let mut code = Vec::new();
        compile(tree, &mut code)?;
        code.push(Instruction::Succeed);
        let looks_behind = code.iter().any(|it| matches!(it, Instruction::Behind { .. }));
        if looks_behind && text.contains(|c: char| c.len_utf16() > 1) {
            return Err(Fault::unsupported("lookbehind, on a text with surrogate pairs,"));
        }
        Ok(Self { steps: code.len(), code, text, slots: vec![None; SLOTS * (groups + 1)] })
    }

    /// Whether there is a match at this offset or later, or else one of the whole text.
    pub(super) fn find(&mut self, from: usize, is_whole: bool) -> Result<bool, Fault> {
        self.slots.fill(None);
        let text = self.text;
        let last_start = if is_whole { from } else { text.len() };
        for start in (from..=last_start).filter(|&start| text.is_char_boundary(start)) {
            if let Some(end) = self.run(0, start, is_whole.then_some(text.len()))? {
                self.slots[..2].copy_from_slice(&[Some(start), Some(end)]);
                return Ok(true);
            }
        }
        Ok(false)
    }

    pub(super) fn group(&self, group: usize) -> Option<(usize, usize)> {
        self.slots.get(SLOTS * group).copied()?.zip(self.slots[SLOTS * group + 1])
    }

    /// Where the first path that succeeds ends. As in Java, the groups that it set stay set.
    fn run(
        &mut self,
        mut instruction: usize,
        mut at: usize,
        wanted_end: Option<usize>,
    ) -> Result<Option<usize>, Fault> {
        let mut retreats = Vec::new();
        loop {
            self.steps += 1;
            if self.steps > MOST_STEPS || retreats.len() > MOST_CHOICES {
                let what = "a search of over 100 million steps, or 4 million open choices,";
                return Err(Fault::unsupported(what));
            }
            let is_last = matches!(self.code[instruction], Instruction::Succeed);
            if is_last && wanted_end.is_none_or(|end| end == at) {
                return Ok(Some(at));
            }
            let next = self.step(instruction, at, &mut retreats)?;
            let Some(next) = next.or_else(|| self.retreat(&mut retreats)) else { return Ok(None) };
            (instruction, at) = next;
        }
    }

    /// The next instruction and offset, or None if this path fails.
    fn step(
        &mut self,
        instruction: usize,
        at: usize,
        retreats: &mut Vec<Retreat>,
    ) -> Result<Option<(usize, usize)>, Fault> {
        let following = instruction + 1;
        let (before, after) = self.text.split_at(at);
        Ok(match self.code[instruction] {
            Instruction::Character(set) => {
                let found = after.chars().next().filter(|&c| set.contains(c));
                found.map(|c| (following, at + c.len_utf8()))
            }
            Instruction::Anchor(anchor) => holds(anchor, before, after).then_some((following, at)),
            Instruction::Choose(first, second) => {
                retreats.push(Retreat::Resume { instruction: second, at });
                Some((first, at))
            }
            Instruction::Jump(target) => Some((target, at)),
            Instruction::Open(group) => {
                self.set(SLOTS * group + 2, Some(at), retreats);
                Some((following, at))
            }
            Instruction::Close(group) => {
                self.set(SLOTS * group, self.slots[SLOTS * group + 2], retreats);
                self.set(SLOTS * group + 1, Some(at), retreats);
                Some((following, at))
            }
            Instruction::BackReference { group, ignores_case } => {
                self.repeats(group, ignores_case, after).map(|length| (following, at + length))
            }
            Instruction::Atomic { next } => self.run(following, at, None)?.map(|end| (next, end)),
            Instruction::Ahead { must_match, next } => {
                (self.run(following, at, None)?.is_some() == must_match).then_some((next, at))
            }
            Instruction::Behind { must_match, longest, next } => {
                (self.ends_at(following, before, longest)? == must_match).then_some((next, at))
            }
            Instruction::Succeed => None,
        })
    }

    /// Tries the shortest text first.
    fn ends_at(&mut self, instruction: usize, before: &str, longest: usize) -> Result<bool, Fault> {
        let earlier = before.char_indices().rev().take(longest).map(|(start, _)| start);
        for start in [before.len()].into_iter().chain(earlier) {
            if self.run(instruction, start, Some(before.len()))?.is_some() {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// The length of a group's text, if it comes again at the start of `after`.
    fn repeats(&mut self, group: usize, ignores_case: bool, after: &str) -> Option<usize> {
        let (start, end) = self.group(group)?;
        let wanted = &self.text[start..end];
        let found = after.get(..wanted.len())?;
        self.steps += wanted.len() / 16;
        let is_same =
            if ignores_case { found.eq_ignore_ascii_case(wanted) } else { found == wanted };
        is_same.then_some(wanted.len())
    }

    fn set(&mut self, slot: usize, value: Option<usize>, retreats: &mut Vec<Retreat>) {
        let value = std::mem::replace(&mut self.slots[slot], value);
        retreats.push(Retreat::Restore { slot, value });
    }

    fn retreat(&mut self, retreats: &mut Vec<Retreat>) -> Option<(usize, usize)> {
        loop {
            match retreats.pop()? {
                Retreat::Resume { instruction, at } => return Some((instruction, at)),
                Retreat::Restore { slot, value } => self.slots[slot] = value,
            }
        }
    }
}

fn holds(anchor: Anchor, before: &str, after: &str) -> bool {
    let is_word = |c: char| c.is_ascii_alphanumeric() || c == '_';
    let splits_break = before.ends_with('\r') && after.starts_with('\n');
    let is_line_end = after.is_empty() || after.starts_with(is_line_break) && !splits_break;
    match anchor {
        Anchor::Start => before.is_empty(),
        Anchor::End => after.is_empty(),
        Anchor::LastLineEnd => is_line_end && (after == "\r\n" || after.chars().nth(1).is_none()),
        Anchor::LineStart => {
            !after.is_empty()
                && (before.is_empty() || before.ends_with(is_line_break) && !splits_break)
        }
        Anchor::LineEnd => is_line_end,
        Anchor::WordEdge => before.ends_with(is_word) != after.starts_with(is_word),
        Anchor::NoWordEdge => before.ends_with(is_word) == after.starts_with(is_word),
    }
}
