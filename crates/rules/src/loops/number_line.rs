//! The values that a counting loop's `i` takes, as a stretch of a number line.

use super::{
    program::{Phase, Variable},
    trace::Trace,
};

const MOST_HOPS: u32 = 12;
/// In pixels, as are the next two.
const CHARACTER_WIDTH: f64 = 8.0;
const LABEL_GAP: f64 = 14.0;
/// What the two ends of the line keep clear of hops.
const ENDS: f64 = 48.0;

/// A stretch with as many hops as fit a width, and where its values go.
pub struct LineLayout {
    pub stretch: Stretch,
    width: f64,
    label_width: f64,
}

impl LineLayout {
    pub fn new(trace: &Trace, at: usize, width: f64) -> LineLayout {
        let label_width = CHARACTER_WIDTH * label_length(trace, at) as f64;
        let hops = (((width - ENDS) / (label_width + LABEL_GAP)) as u32).clamp(1, MOST_HOPS);
        LineLayout { stretch: Stretch::around(trace, at, hops), width, label_width }
    }

    pub fn x(&self, value: i32) -> f64 {
        let margin = self.label_width / 2.0 + LABEL_GAP;
        margin + self.stretch.share(value) * (self.width - 2.0 * margin)
    }

    /// The values to label. Stops that crowd one another share the first one's label.
    pub fn labels(&self) -> Vec<i32> {
        let mut labels: Vec<i32> = self.stretch.stops.iter().map(|stop| stop.value).collect();
        labels.dedup_by(|later, earlier| {
            (self.x(*later) - self.x(*earlier)).abs() <= self.label_width
        });
        labels
    }
}

/// One value of `i`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stop {
    pub value: i32,
    pub is_printed: bool,
}

#[derive(Debug, PartialEq, Eq)]
pub struct Stretch {
    /// The stops reached so far. `i` is at the last.
    pub stops: Vec<Stop>,
    /// The upper bound, once it is in reach. From far off it would squeeze the hops to nothing.
    pub bound: Option<i32>,
    /// The ends of the stretch, which take in the stops still to come.
    pub low: i32,
    pub high: i32,
}

impl Stretch {
    /// The stretch of at most `hops` hops that holds the value of `i` at step `at`.
    fn around(trace: &Trace, at: usize, hops: u32) -> Stretch {
        let passes = trace.steps[trace.last()].pass;
        let current = current_pass(trace, at);
        let page_start = current.saturating_sub(2) / hops * hops + 1;
        // The last stretch reaches back, so that a run never ends on a lone hop.
        let first = page_start.min(passes.saturating_sub(hops).max(1));
        let last = passes.min(first + hops);

        let values = (first..=last).map(|pass| value_in(trace, pass));
        let least = values.clone().min().unwrap_or(0);
        let most = values.max().unwrap_or(0);
        let to = trace.call.to;
        let holds_the_end = last == passes && !trace.is_cut_short;
        let is_in_reach = holds_the_end || (least..=most).contains(&to) || least == most;
        let stop =
            |pass| Stop { value: value_in(trace, pass), is_printed: pass <= trace.steps[at].lines };
        let stops = (first..=current.min(last)).map(stop).collect();
        if is_in_reach {
            Stretch { stops, bound: Some(to), low: least.min(to), high: most.max(to) }
        } else {
            Stretch { stops, bound: None, low: least, high: most }
        }
    }

    /// How far along the stretch a value lies, from 0 to 1.
    fn share(&self, value: i32) -> f64 {
        let [value, low, high] = [value, self.low, self.high].map(f64::from);
        if high > low { (value - low) / (high - low) } else { 0.5 }
    }
}

/// The characters in the longest label that the line is likely to need at step `at`.
fn label_length(trace: &Trace, at: usize) -> usize {
    let current = value_in(trace, current_pass(trace, at).max(1));
    trace.call.from.to_string().len().max(current.to_string().len())
}

/// The pass whose value `i` holds. An update moves it on before that pass's test is made.
fn current_pass(trace: &Trace, at: usize) -> u32 {
    let has_moved_on = matches!(trace.part_at(at).phase, Phase::Initialise | Phase::Update);
    (trace.steps[at].pass + u32::from(has_moved_on)).min(trace.steps[trace.last()].pass)
}

fn value_in(trace: &Trace, pass: u32) -> i32 {
    trace.steps[trace.test_of_pass(pass)].read(Variable::I)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        loops::{Loop, LoopCall},
        random::Seed,
    };

    fn up_to(to: i32) -> Trace {
        Trace::of(&LoopCall { to, ..LoopCall::sample(Loop::Red, Seed(0)) })
    }

    #[test]
    fn a_value_is_reached_before_it_is_printed() {
        let stops = vec![Stop { value: 1, is_printed: true }, Stop { value: 2, is_printed: false }];
        assert_eq!(
            Stretch::around(&up_to(3), 4, 12),
            Stretch { stops, bound: Some(3), low: 1, high: 4 }
        );
    }

    #[test]
    fn a_far_bound_appears_only_near_the_end() {
        let trace = up_to(1000);
        let bounds = [5, trace.last()].map(|at| Stretch::around(&trace, at, 10).bound);
        assert_eq!(bounds, [None, Some(1000)]);
    }
}
