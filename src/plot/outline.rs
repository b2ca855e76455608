//! A long line, thinned to the points that a chart can show.

/// The steps from 0 to `last` that are worth drawing: the ends, and the low and high of each stretch.
fn outline(last: usize, stretches: usize, height: impl Fn(usize) -> u64) -> Vec<usize> {
    let length = last.div_ceil(stretches).max(1);
    let mut steps = vec![0];
    for start in (1..=last).step_by(length) {
        let stretch = start..=last.min(start + length - 1);
        let low = stretch.clone().min_by_key(|&step| height(step)).unwrap_or(start);
        let high = stretch.max_by_key(|&step| height(step)).unwrap_or(start);
        steps.extend([low.min(high), low.max(high)]);
    }
    steps.push(last);
    steps.dedup();
    steps
}

/// The points of a line with a height at each step from 0 to `last`.
pub(crate) fn thinned(
    last: usize,
    stretches: usize,
    height: impl Fn(usize) -> u64,
) -> Vec<(f64, f64)> {
    let steps = outline(last, stretches, &height);
    steps.into_iter().map(|step| (step as f64, height(step) as f64)).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_outline_keeps_every_peak_and_all_of_a_short_line() {
        assert_eq!(outline(3, 10, |_| 1), [0, 1, 2, 3]);
        let long = outline(10_000, 10, |step| u64::from(step == 4321));
        assert!(long.contains(&4321) && long.len() <= 22);
    }
}
