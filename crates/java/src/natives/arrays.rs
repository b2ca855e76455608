//! Sorting arrays of numbers, where no comparison can be seen and so any algorithm is right.

use std::ops::Range;

use crate::instruction_set::values::Primitive;
use crate::machine::native::{Call, Native, Outcome, Ref, Word};

pub(super) fn find(method: &str) -> Option<Native> {
    (method == "sort(Object,int,int)").then_some(sort)
}

fn sort(call: &mut Call) -> Outcome {
    let array = call.object(0)?;
    let length = call.length(array);
    let range = call.place(1, length)..call.place(2, length);
    call.charge(range.len().saturating_mul(16));
    match call.class_of(array).primitive {
        Some(Primitive::Int) => {
            let ints = call.ints_mut(array).get_mut(range).unwrap_or_default();
            ints.sort_unstable_by_key(|bits| bits.cast_signed());
        }
        Some(Primitive::Long) => sort_by_rank(call, array, range, Word::long, Word::from)?,
        Some(Primitive::Double) => {
            let rank = |word: Word| rank_of(word.double());
            sort_by_rank(call, array, range, rank, |rank| of_rank(rank).into())?;
        }
        Some(Primitive::Float) => {
            let rank = |word: Word| rank_of(word.float().into());
            sort_by_rank(call, array, range, rank, |rank| (of_rank(rank) as f32).into())?;
        }
        _ => {
            let rank = |word: Word| word.int().into();
            sort_by_rank(call, array, range, rank, |rank| (rank as i32).into())?;
        }
    }
    Ok(Word::VOID)
}

/// Sorts whole numbers that stand for the elements, so that one sort serves every type.
fn sort_by_rank(
    call: &mut Call,
    array: Ref,
    range: Range<usize>,
    rank: fn(Word) -> i64,
    value: fn(i64) -> Word,
) -> Outcome<()> {
    call.reserve(range.len() as u64 * size_of::<i64>() as u64)?;
    let mut ranks: Vec<_> = range.clone().map(|index| rank(call.element(array, index))).collect();
    ranks.sort_unstable();
    for (index, rank) in range.zip(ranks) {
        call.set_element(array, index, value(rank));
    }
    Ok(())
}

/// Orders as `Double.compare` does: -0.0 before 0.0, and every NaN last.
fn rank_of(number: f64) -> i64 {
    let number = if number.is_nan() { f64::NAN.abs() } else { number };
    mirror_negatives(number.to_bits().cast_signed())
}

fn of_rank(rank: i64) -> f64 {
    f64::from_bits(mirror_negatives(rank).cast_unsigned())
}

/// The bits of negative numbers run the wrong way. This is its own inverse.
fn mirror_negatives(bits: i64) -> i64 {
    if bits < 0 { bits ^ i64::MAX } else { bits }
}
