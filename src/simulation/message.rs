//! What passes between the page and a worker, as 64-bit words, which cross without being parsed.

use std::ops::Range;

use super::{
    exact::{Answer, Exact},
    tally::{Bin, Sums, Tally},
};

/// Work on the experiment with this index in its study.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Task {
    Trials(usize, Range<u64>),
    Solve(usize),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Reply {
    Trials(Tally),
    Solve(Answer),
}

impl Task {
    pub fn to_words(&self) -> Vec<u64> {
        match self {
            Task::Trials(index, trials) => vec![*index as u64, trials.start, trials.end],
            Task::Solve(index) => vec![*index as u64],
        }
    }

    pub fn from_words(words: &[u64]) -> Option<Task> {
        match *words {
            [index, start, end] => Some(Task::Trials(index as usize, start..end)),
            [index] => Some(Task::Solve(index as usize)),
            _ => None,
        }
    }
}

const TALLY: u64 = 0;
const PENDING: u64 = 1;
const TOO_LARGE: u64 = 2;
const KNOWN: u64 = 3;

impl Reply {
    pub fn to_words(&self) -> Vec<u64> {
        match self {
            Reply::Trials(tally) => {
                let sums = tally.sums.iter().flat_map(|&sum| [(sum >> 64) as u64, sum as u64]);
                let bins = tally.bins.iter().flat_map(|bin| [bin.outcome, bin.count, bin.example]);
                [TALLY, tally.trials, tally.grouping.into()]
                    .into_iter()
                    .chain(sums)
                    .chain(bins)
                    .collect()
            }
            Reply::Solve(Answer::Pending) => vec![PENDING],
            Reply::Solve(Answer::TooLarge) => vec![TOO_LARGE],
            Reply::Solve(Answer::Known(exact)) => {
                let chances =
                    exact.chances.iter().flat_map(|&(outcome, chance)| [outcome, chance.to_bits()]);
                [KNOWN, exact.staked.to_bits()].into_iter().chain(chances).collect()
            }
        }
    }

    pub fn from_words(words: &[u64]) -> Option<Reply> {
        Some(match *words {
            [TALLY, trials, grouping, ref rest @ ..] => {
                let mut sums = Sums::default();
                let (halves, bins) = rest.split_at_checked(2 * sums.len())?;
                for (sum, &[high, low]) in sums.iter_mut().zip(halves.as_chunks().0) {
                    *sum = u128::from(high) << 64 | u128::from(low);
                }
                let bins = bins.as_chunks().0.iter().map(|&[outcome, count, example]| Bin {
                    outcome,
                    count,
                    example,
                });
                Reply::Trials(Tally {
                    trials,
                    bins: bins.collect(),
                    grouping: grouping as u32,
                    sums,
                })
            }
            [PENDING] => Reply::Solve(Answer::Pending),
            [TOO_LARGE] => Reply::Solve(Answer::TooLarge),
            [KNOWN, staked, ref chances @ ..] => {
                let chances = chances
                    .as_chunks()
                    .0
                    .iter()
                    .map(|&[outcome, chance]| (outcome, f64::from_bits(chance)));
                Reply::Solve(Answer::Known(Exact {
                    chances: chances.collect(),
                    staked: f64::from_bits(staked),
                }))
            }
            _ => return None,
        })
    }
}
