//! The loops over characters of `String` and `StringBuilder`.

use std::char::DecodeUtf16Error;
use std::ops::Range;
use std::ptr;

use super::arguments::{give, give_index, range_between, range_from, unsupported};
use super::characters::{has_javas_cases, is_whitespace_unit, to_lower_case, to_upper_case};
use crate::machine::native::{Call, Exception, HEAP_LIMIT, Native, Outcome, Stop, Word};

/// The most units that one search may compare, which only a contrived one comes near.
const SEARCH_LIMIT: usize = 1 << 30;

pub(super) fn find(method: &str) -> Option<Native> {
    Some(match method {
        "valueOf(char)" => |call| call.give_text(&[call.argument(0).char()]),
        "valueOf(char[],int,int)" => copy,
        "decode(byte[],int,int)" => decode,
        "getBytes()" => |call| call.give_bytes(call.string(0)?.as_bytes()),
        "getChars(int,int,char[],int)" => get_chars,
        "length()" => |call| give_index(call.text(0)?.len()),
        "charAt(int)" => char_at,
        "substring(int,int)" => {
            |call| part(call, range_between(call.int(1), call.int(2), call.text(0)?.len())?)
        }
        "equals(Object)" => equals,
        "hashCode()" => |call| {
            charge_scan(call)?;
            let step = |hash: i32, &unit| hash.wrapping_mul(31).wrapping_add(i32::from(unit));
            give(call.text(0)?.iter().fold(0, step))
        },
        "compareTo(String)" => compare,
        "compareToIgnoreCase(String)" => compare_ignoring_case,
        "startsWith(String,int)" => |call| {
            let text = call.text(0)?;
            let prefix = call.text(1)?;
            let rest = usize::try_from(call.int(2)).ok().and_then(|start| text.get(start..));
            give(rest.is_some_and(|rest| rest.starts_with(prefix)))
        },
        "indexOf(int,int)" => |call| index_of(call, SearchTarget::CodePoint, Direction::Forward),
        "indexOf(String,int)" => |call| index_of(call, SearchTarget::Text, Direction::Forward),
        "lastIndexOf(int,int)" => |call| index_of(call, SearchTarget::CodePoint, Direction::Back),
        "lastIndexOf(String,int)" => |call| index_of(call, SearchTarget::Text, Direction::Back),
        "repeat(int)" => repeat,
        "replace(char,char)" => replace_unit,
        "replaceText(String,String)" => replace_text,
        "toUpperCase()" => |call| change_case(call, str::to_uppercase),
        "toLowerCase()" => |call| change_case(call, str::to_lowercase),
        "trim()" => |call| part(call, kept(call.text(0)?, |unit| unit <= u16::from(b' '))),
        "strip()" => |call| part(call, kept(call.text(0)?, is_whitespace_unit)),
        "stripLeading()" => |call| {
            let text = call.text(0)?;
            part(call, kept(text, is_whitespace_unit).start..text.len())
        },
        "stripTrailing()" => |call| {
            let kept = kept(call.text(0)?, is_whitespace_unit);
            part(call, 0..if kept.is_empty() { 0 } else { kept.end })
        },
        "reverse(char[],int)" => reverse,
        "wholeLength(byte[])" => whole_length,
        _ => return None,
    })
}

/// Charges for reading the whole of the string that a method is called on.
fn charge_scan(call: &mut Call) -> Outcome<()> {
    call.charge(call.text(0)?.len() / 2);
    Ok(())
}

fn copy(call: &mut Call) -> Outcome {
    let chars = call.chars(call.object(0)?);
    let units = chars[range_from(call.int(1), call.int(2), chars.len())?].to_vec();
    call.give_text(&units)
}

fn decode(call: &mut Call) -> Outcome {
    let array = call.object(0)?;
    let bytes = call.bytes(array, range_from(call.int(1), call.int(2), call.length(array))?);
    call.give_string(&String::from_utf8_lossy(&bytes))
}

/// How many bytes are left without a last character that is cut short.
fn whole_length(call: &mut Call) -> Outcome {
    let array = call.object(0)?;
    let length = call.length(array);
    let tail = call.bytes(array, length.saturating_sub(3)..length);
    let is_cut_short =
        |bytes: &[u8]| str::from_utf8(bytes).is_err_and(|error| error.error_len().is_none());
    let cut = (1..=tail.len()).find(|count| is_cut_short(&tail[tail.len() - count..]));
    give_index(length - cut.unwrap_or(0))
}

fn get_chars(call: &mut Call) -> Outcome {
    let text = call.text(0)?;
    let units = text[range_between(call.int(1), call.int(2), text.len())?].to_vec();
    let target = call.object(3)?;
    let range = range_from(call.int(4), units.len() as i32, call.length(target))?;
    call.charge(units.len() / 8);
    call.chars_mut(target)[range].copy_from_slice(&units);
    Ok(Word::VOID)
}

fn char_at(call: &mut Call) -> Outcome {
    let text = call.text(0)?;
    let index = call.int(1);
    let Some(&unit) = usize::try_from(index).ok().and_then(|index| text.get(index)) else {
        let message = format!("Index {index} out of bounds for length {}", text.len());
        return Err(Stop::throw(Exception::StringIndexOutOfBounds, message));
    };
    give(unit)
}

fn part(call: &mut Call, range: Range<usize>) -> Outcome {
    let text = call.text(0)?;
    if range.len() == text.len() {
        return Ok(call.argument(0));
    }
    let units = text[range].to_vec();
    give_fresh(call, &units)
}

/// A method that changes nothing gives the string itself, as `==` can tell.
fn give_changed(call: &mut Call, units: &[u16]) -> Outcome {
    charge_scan(call)?;
    if call.text(0)? == units { Ok(call.argument(0)) } else { give_fresh(call, units) }
}

/// An empty result is the literal `""`, as `==` can tell too.
fn give_fresh(call: &mut Call, units: &[u16]) -> Outcome {
    let string = call.new_text(units)?;
    give(if units.is_empty() { call.intern(string) } else { string })
}

/// What is left when both ends are trimmed. If that is nothing, it lies at the end.
fn kept(text: &[u16], is_trimmed: fn(u16) -> bool) -> Range<usize> {
    let start = text.iter().position(|&unit| !is_trimmed(unit)).unwrap_or(text.len());
    let end = text.iter().rposition(|&unit| !is_trimmed(unit)).map_or(start, |last| last + 1);
    start..end
}

fn equals(call: &mut Call) -> Outcome {
    charge_scan(call)?;
    let this = call.object(0)?;
    let other = call.argument(1).reference();
    let is_string = !other.is_null() && ptr::eq(call.class_of(this), call.class_of(other));
    give(is_string && call.text_of(this) == call.text_of(other))
}

fn compare(call: &mut Call) -> Outcome {
    charge_scan(call)?;
    let first = call.text(0)?;
    let second = call.text(1)?;
    let gaps = first.iter().zip(second).map(|(&a, &b)| i32::from(a) - i32::from(b));
    first_gap(gaps, first, second)
}

fn compare_ignoring_case(call: &mut Call) -> Outcome {
    charge_scan(call)?;
    let folded = |decoded: Result<char, DecodeUtf16Error>| match decoded {
        Ok(c) if c.is_ascii() => c.to_ascii_lowercase() as i32,
        Ok(c) => to_lower_case(to_upper_case(c)) as i32,
        Err(lone) => lone.unpaired_surrogate().into(),
    };
    let first = call.text(0)?;
    let second = call.text(1)?;
    let [ours, theirs] = [first, second].map(|text| char::decode_utf16(text.iter().copied()));
    first_gap(ours.zip(theirs).map(|(a, b)| folded(a) - folded(b)), first, second)
}

fn first_gap(mut gaps: impl Iterator<Item = i32>, first: &[u16], second: &[u16]) -> Outcome {
    give(gaps.find(|&gap| gap != 0).unwrap_or(first.len() as i32 - second.len() as i32))
}

enum SearchTarget {
    CodePoint,
    Text,
}

enum Direction {
    Forward,
    Back,
}

fn index_of(call: &mut Call, sought: SearchTarget, direction: Direction) -> Outcome {
    let text = call.text(0)?;
    let mut units = [call.argument(1).char(), 0];
    let wanted = match (sought, call.int(1)) {
        (SearchTarget::Text, _) => call.text(1)?,
        (SearchTarget::CodePoint, 0..=0xffff) => &units[..1],
        (SearchTarget::CodePoint, other) => match char::from_u32(other as u32) {
            Some(c) => c.encode_utf16(&mut units),
            None => return give(-1),
        },
    };
    let from = call.place(2, text.len());
    let (found, farthest) = match direction {
        Direction::Forward => (search(text, wanted, from..=text.len())?, text.len()),
        Direction::Back if call.int(2) < 0 => (None, from),
        Direction::Back => (search(text, wanted, (0..=from).rev())?, 0),
    };
    call.charge(found.unwrap_or(farthest).abs_diff(from) / 2);
    give_index(found)
}

/// The first of the `starts` at which `wanted` is found.
pub(super) fn search(
    text: &[u16],
    wanted: &[u16],
    starts: impl Iterator<Item = usize>,
) -> Outcome<Option<usize>> {
    let mut compared = 0;
    for start in starts {
        let same = text[start..].iter().zip(wanted).take_while(|(a, b)| a == b).count();
        if same == wanted.len() {
            return Ok(Some(start));
        }
        compared += same;
        if compared > SEARCH_LIMIT {
            return Err(unsupported("A search that compares over a billion characters"));
        }
    }
    Ok(None)
}

fn repeat(call: &mut Call) -> Outcome {
    let count = call.int(1);
    let Ok(count) = usize::try_from(count) else {
        return Err(Stop::throw(Exception::IllegalArgument, format!("count is negative: {count}")));
    };
    let length = call.text(0)?.len() as u64 * count as u64;
    if length > i32::MAX as u64 {
        let message = "Required length exceeds implementation limit";
        return Err(Stop::throw(Exception::OutOfMemory, message));
    }
    call.reserve(2 * length)?;
    let units = call.text(0)?.repeat(count);
    give_changed(call, &units)
}

fn replace_unit(call: &mut Call) -> Outcome {
    let old = call.argument(1).char();
    let new = call.argument(2).char();
    let swap = |&unit: &u16| if unit == old { new } else { unit };
    let units: Vec<u16> = call.text(0)?.iter().map(swap).collect();
    give_changed(call, &units)
}

fn replace_text(call: &mut Call) -> Outcome {
    let [text, old, new] = [call.text(0)?, call.text(1)?, call.text(2)?];
    let mut units = Vec::new();
    let mut copied = 0;
    let mut from = 0;
    while let Some(start) = search(text, old, from..=text.len())? {
        units.extend_from_slice(&text[copied..start]);
        units.extend_from_slice(new);
        if 2 * units.len() > HEAP_LIMIT {
            return Err(Stop::out_of_memory());
        }
        copied = start + old.len();
        from = start + old.len().max(1);
    }
    units.extend_from_slice(&text[copied..]);
    give_changed(call, &units)
}

fn change_case(call: &mut Call, change: fn(&str) -> String) -> Outcome {
    let mut units = Vec::new();
    let mut run = String::new();
    for decoded in char::decode_utf16(call.text(0)?.iter().copied()) {
        let unchanged = match decoded {
            Ok(c) if has_javas_cases(c) => {
                run.push(c);
                continue;
            }
            Ok(c) => c.encode_utf16(&mut [0; 2]).to_vec(),
            Err(lone) => vec![lone.unpaired_surrogate()],
        };
        units.extend(change(&run).encode_utf16().chain(unchanged));
        run.clear();
    }
    units.extend(change(&run).encode_utf16());
    give_changed(call, &units)
}

/// Reverses the start of an array, but keeps the halves of each surrogate pair in order.
fn reverse(call: &mut Call) -> Outcome {
    let array = call.object(0)?;
    let count = call.place(1, call.length(array));
    call.charge(count);
    let units = &mut call.chars_mut(array)[..count];
    units.reverse();
    let mut index = 1;
    while index < count {
        if let [0xdc00..0xe000, 0xd800..0xdc00] = units[index - 1..=index] {
            units.swap(index - 1, index);
            index += 1;
        }
        index += 1;
    }
    Ok(Word::VOID)
}
