//! Java's regular expressions, translated for `regex-lite` or else matched by backtracking. What
//! neither can do exactly is refused.

mod backtracking;
mod class;
mod escape;
mod parser;
mod set;
mod subject;
mod translate;
mod tree;

use std::cell::RefCell;
use std::rc::Rc;

use regex_lite::Regex;

use self::backtracking::Backtracker;
use self::parser::{Fault, Flags};
use self::subject::Subject;
use self::translate::{Translation, translate};
use super::arguments::{give_index, unsupported};
use super::strings::search;
use crate::machine::native::{Call, Native, Outcome, Stop};

/// How many matches one call gives at most.
const BATCH: usize = 1024;
/// How many translations are remembered.
const REMEMBERED: usize = 16;
/// The most that the lengths of a text and its translated expression may multiply to.
const MOST_WORK: u64 = 1 << 32;

pub(super) fn find(method: &str) -> Option<Native> {
    Some(match method {
        "fault(String,int)" => |call| match compile(call)? {
            Err(Fault::Syntax { index, description }) => {
                call.give_string(&format!("{index} {description}"))
            }
            other => other.map_err(Stop::from).and_then(|_| call.give_string_or_null(None)),
        },
        "groupCount(String,int)" => |call| give_index(compile(call)??.translation.groups.len()),
        "groupNamed(String,int,String)" => |call| {
            let compiled = compile(call)??;
            let name = Some(call.string(2)?);
            give_index(compiled.translation.groups.iter().position(|it| *it == name).map(|n| n + 1))
        },
        "fetch(String,int,String,int)" => fetch,
        "fetchWhole(String,int,String)" => fetch_whole,
        _ => return None,
    })
}

impl From<Fault> for Stop {
    fn from(fault: Fault) -> Self {
        match fault {
            Fault::Syntax { description, .. } => Self::Refuse(format!("{description}.")),
            Fault::Unsupported(what) => unsupported(&format!("A regular expression with {what}")),
        }
    }
}

struct Compiled {
    source: Vec<u16>,
    flags: i32,
    translation: Translation,
    /// The forms of the translation that have been used, since each text may need its own.
    engines: RefCell<Vec<Rc<Regex>>>,
}

impl Compiled {
    fn engine(&self, source: &str) -> Result<Rc<Regex>, Fault> {
        if let Some(engine) = self.engines.borrow().iter().find(|it| it.as_str() == source) {
            return Ok(Rc::clone(engine));
        }
        let engine = Rc::new(Regex::new(source).map_err(|_| Fault::too_large())?);
        self.engines.borrow_mut().push(Rc::clone(&engine));
        Ok(engine)
    }
}

thread_local! {
    /// The latest translations, oldest first. They save time, and change no result or charge.
    static RECENT: RefCell<Vec<Rc<Compiled>>> = const { RefCell::new(Vec::new()) };
}

/// The expression and flags that are the first two arguments.
fn compile(call: &Call) -> Outcome<Result<Rc<Compiled>, Fault>> {
    let source = call.text(0)?;
    let flags = call.int(1);
    Ok(RECENT.with_borrow_mut(|recent| {
        if let Some(known) = recent.iter().find(|it| it.source == source && it.flags == flags) {
            return Ok(Rc::clone(known));
        }
        let translation = translate(&Subject::new(source)?.text, Flags::from_bits(flags)?)?;
        let engines = RefCell::default();
        let compiled = Rc::new(Compiled { source: source.to_vec(), flags, translation, engines });
        if recent.len() == REMEMBERED {
            recent.remove(0);
        }
        recent.push(Rc::clone(&compiled));
        Ok(compiled)
    }))
}

fn fetch(call: &mut Call) -> Outcome {
    let compiled = compile(call)??;
    let units = call.text(2)?;
    let from = call.place(3, units.len());
    let (places, steps) = match &compiled.translation.literal {
        Some(literal) => (literal_matches(literal, units, from)?, 0),
        None => matches(&compiled, units, from, false)?,
    };
    call.charge(10 * units.len() + steps);
    call.give_ints(&places)
}

fn fetch_whole(call: &mut Call) -> Outcome {
    let compiled = compile(call)??;
    let units = call.text(2)?;
    let (places, steps) = matches(&compiled, units, 0, true)?;
    call.charge(10 * units.len() + steps);
    call.give_ints(&places)
}

fn literal_matches(literal: &[u16], units: &[u16], mut from: usize) -> Outcome<Vec<u32>> {
    let mut places = Vec::new();
    while places.len() < 2 * BATCH
        && let Some(start) = search(units, literal, from..=units.len())?
    {
        places.extend([start as u32, (start + literal.len()) as u32]);
        from = start + literal.len().max(1);
    }
    Ok(places)
}

/// The start and end of each group of each match, with -1 for a group that took no part, and
/// the steps of any backtracking.
fn matches(
    compiled: &Compiled,
    units: &[u16],
    from: usize,
    is_whole: bool,
) -> Outcome<(Vec<u32>, usize)> {
    if units.len() as u64 * compiled.source.len() as u64 > MOST_WORK {
        let what = "a length that, times the text's, is over 4 billion";
        return Err(Fault::unsupported(what).into());
    }
    let subject = Subject::new(units)?;
    compiled.translation.check_word_boundaries(&subject.text)?;
    let groups = compiled.translation.groups.len();
    let most = if is_whole { 1 } else { BATCH };
    let Some(source) = compiled.translation.source_for(&subject.text, is_whole) else {
        let mut backtracker = Backtracker::new(&compiled.translation.tree, groups, &subject.text)?;
        let places = gather(&subject, from, most, |offset| {
            let is_found = backtracker.find(offset, is_whole)?;
            Ok(is_found.then(|| (0..=groups).map(|group| backtracker.group(group)).collect()))
        })?;
        return Ok((places, backtracker.steps));
    };
    let engine = compiled.engine(&source)?;
    let mut locations = engine.capture_locations();
    let places = gather(&subject, from, most, |offset| {
        let found = engine.captures_read_at(&mut locations, &subject.text, offset);
        Ok(found.map(|_| (0..=groups).map(|group| locations.get(group)).collect()))
    })?;
    Ok((places, 0))
}

/// The byte offsets of each group of one match, starting with the whole.
type Groups = Vec<Option<(usize, usize)>>;

fn gather(
    subject: &Subject,
    mut from: usize,
    most: usize,
    mut find: impl FnMut(usize) -> Result<Option<Groups>, Fault>,
) -> Result<Vec<u32>, Fault> {
    let mut places = Vec::new();
    for _ in 0..most {
        let Some(offset) = subject.offset_of(from)? else { break };
        let Some(groups) = find(offset)? else { break };
        for group in &groups {
            places.extend(group.map_or([u32::MAX; 2], |(start, end)| {
                [start, end].map(|offset| subject.index_of(offset) as u32)
            }));
        }
        let Some((start, end)) = groups[0] else { break };
        from = subject.index_of(end) + usize::from(start == end);
    }
    Ok(places)
}
