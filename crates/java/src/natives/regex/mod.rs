//! Java's regular expressions, translated for `regex-lite`. What that cannot do exactly is refused.

mod class;
mod escape;
mod parser;
mod set;
mod subject;
mod translate;

use std::cell::RefCell;
use std::rc::Rc;

use regex_lite::Regex;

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
    fn engine(&self, subject: &Subject, is_whole: bool) -> Result<Rc<Regex>, Fault> {
        let source = self.translation.source_for(&subject.text, is_whole)?;
        if let Some(engine) = self.engines.borrow().iter().find(|it| it.as_str() == source) {
            return Ok(Rc::clone(engine));
        }
        let engine = Rc::new(Regex::new(&source).map_err(|_| Fault::too_large())?);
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
    let places = match &compiled.translation.literal {
        Some(literal) => literal_matches(literal, units, from)?,
        None => matches(&compiled, units, from, false)?,
    };
    call.charge(10 * units.len());
    call.give_ints(&places)
}

fn fetch_whole(call: &mut Call) -> Outcome {
    let compiled = compile(call)??;
    let units = call.text(2)?;
    let places = matches(&compiled, units, 0, true)?;
    call.charge(10 * units.len());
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

/// The start and end of each group of each match, with -1 for a group that took no part.
fn matches(compiled: &Compiled, units: &[u16], from: usize, is_whole: bool) -> Outcome<Vec<u32>> {
    if units.len() as u64 * compiled.source.len() as u64 > MOST_WORK {
        let what = "a length that, times the text's, is over 4 billion";
        return Err(Fault::unsupported(what).into());
    }
    let subject = Subject::new(units)?;
    let engine = compiled.engine(&subject, is_whole)?;
    let mut groups = engine.capture_locations();
    let mut places = Vec::new();
    let mut from = from;
    for _ in 0..if is_whole { 1 } else { BATCH } {
        let Some(offset) = subject.offset_of(from)? else { break };
        let Some(found) = engine.captures_read_at(&mut groups, &subject.text, offset) else {
            break;
        };
        for group in 0..=compiled.translation.groups.len() {
            places.extend(groups.get(group).map_or([u32::MAX; 2], |(start, end)| {
                [start, end].map(|offset| subject.index_of(offset) as u32)
            }));
        }
        from = subject.index_of(found.end()) + usize::from(found.is_empty());
    }
    Ok(places)
}
