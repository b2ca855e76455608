//! Figures from a sample, each with its 95% interval and its exact value.

use rules::roulette::plan::Plan;

use crate::{answer::Exact, schedule::Finding, tally::Tally};

/// The standard errors on each side of a 95% interval.
const Z: f64 = 1.959_964;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Estimate {
    pub value: f64,
    /// Not finite when a single trial gives no idea of the spread.
    pub interval: (f64, f64),
    pub exact: Option<f64>,
}

impl Estimate {
    /// Wilson's interval, which stays sound for shares near 0 and 1.
    fn share(hits: f64, trials: f64, exact: Option<f64>) -> Estimate {
        let middle = (hits + Z * Z / 2.0) / (trials + Z * Z);
        let reach = Z * (hits * (trials - hits) / trials + Z * Z / 4.0).sqrt() / (trials + Z * Z);
        Estimate { value: hits / trials, interval: (middle - reach, middle + reach), exact }
    }

    fn mean(sum: f64, squares: f64, trials: f64, exact: Option<f64>) -> Estimate {
        let variance = (squares - sum * sum / trials).max(0.0) / (trials - 1.0);
        Estimate::around(sum / trials, (variance / trials).sqrt(), exact)
    }

    fn around(value: f64, standard_error: f64, exact: Option<f64>) -> Estimate {
        Estimate {
            value,
            interval: (value - Z * standard_error, value + Z * standard_error),
            exact,
        }
    }

    /// The exact value where there is one.
    pub fn best(&self) -> f64 {
        self.exact.unwrap_or(self.value)
    }

    pub fn mean_outcome(Finding { tally, answer, .. }: &Finding) -> Estimate {
        let total = |power| {
            tally.bins.iter().map(|bin| (bin.outcome as f64).powi(power) * bin.count as f64).sum()
        };
        Estimate::mean(total(1), total(2), tally.trials as f64, answer.known().map(Exact::mean))
    }
}

/// The standard error of one of `outcomes` equally likely ones, in multiples of its fair share.
pub fn share_error(outcomes: u64, trials: u64) -> f64 {
    ((outcomes - 1) as f64 / trials as f64).sqrt()
}

/// The figures of many roulette games.
#[derive(Clone, Copy, Debug)]
pub struct GameFigures {
    pub ahead: Estimate,
    pub ruin: Estimate,
    pub bank: Estimate,
    pub staked: Estimate,
    /// All that was lost, over all that was staked. Not a number if the system never bet.
    pub edge: Estimate,
}

impl GameFigures {
    pub fn of(plan: &Plan, Finding { tally, answer, .. }: &Finding) -> GameFigures {
        let trials = tally.trials as f64;
        let sums = tally.sums;
        let exact = answer.known();
        let share = |hits: u128, exact| Estimate::share(hits as f64, trials, exact);
        let mean = |sum: u128, squares: u128, exact| {
            Estimate::mean(sum as f64, squares as f64, trials, exact)
        };
        let least_bank = plan.least_bank();
        GameFigures {
            ahead: share(sums.ahead, exact.map(|exact| exact.chance(|bank| bank > plan.bank))),
            ruin: share(sums.ruined, exact.map(|exact| exact.chance(|bank| bank < least_bank))),
            bank: mean(sums.bank, sums.bank_squared, exact.map(Exact::mean)),
            staked: mean(sums.staked, sums.staked_squared, exact.map(|exact| exact.staked)),
            edge: loss_over_stakes(plan, tally, exact),
        }
    }

    /// What the house edge takes from these stakes, on average.
    pub fn expected_loss(&self) -> f64 {
        // With nothing staked, the sample has no edge to multiply.
        if self.edge.best().is_nan() { 0.0 } else { self.edge.best() * self.staked.best() }
    }
}

/// A ratio of two sums. Its error comes from the spread of `loss - ratio * staked` over the games.
fn loss_over_stakes(plan: &Plan, tally: &Tally, exact: Option<&Exact>) -> Estimate {
    let trials = tally.trials as f64;
    let start = plan.bank as f64;
    let sums = tally.sums;
    let bank = sums.bank as f64;
    let staked = sums.staked as f64;
    let ratio = (trials * start - bank) / staked;
    let loss_squared = trials * start * start - 2.0 * start * bank + sums.bank_squared as f64;
    let loss_times_staked = start * staked - sums.bank_times_staked as f64;
    let residuals =
        loss_squared - 2.0 * ratio * loss_times_staked + ratio * ratio * sums.staked_squared as f64;
    let standard_error = (residuals.max(0.0) * trials / (trials - 1.0)).sqrt() / staked;
    Estimate::around(ratio, standard_error, exact_edge(plan, exact))
}

/// Where the edge depends on the stake, only the exact answer knows how the stakes are mixed.
fn exact_edge(plan: &Plan, exact: Option<&Exact>) -> Option<f64> {
    let (least, most) = plan.house_edges();
    if least == most {
        return Some(least);
    }
    // Where bets are very rare, rounding in the mean would swamp the loss.
    let exact = exact.filter(|exact| exact.staked > 1e-9 * plan.bank as f64)?;
    Some((plan.bank as f64 - exact.mean()) / exact.staked)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::tally::Counter;

    fn rounded(estimate: Estimate) -> String {
        format!("{:.4} {:.4} {:.4}", estimate.interval.0.abs(), estimate.value, estimate.interval.1)
    }

    #[test]
    fn a_share_has_wilsons_interval() {
        assert_eq!(rounded(Estimate::share(50.0, 100.0, None)), "0.4038 0.5000 0.5962");
        assert_eq!(rounded(Estimate::share(0.0, 100.0, None)), "0.0000 0.0000 0.0370");
    }

    #[test]
    fn with_equal_stakes_the_edge_is_the_mean_loss_scaled() {
        let mut counter = Counter::new();
        for bank in [70, 80, 90] {
            counter.add_game(100, 1, bank, 50);
        }
        assert_eq!(rounded(Estimate::mean(60.0, 1400.0, 3.0, None)), "8.6841 20.0000 31.3159");
        assert_eq!(
            rounded(loss_over_stakes(Plan::USUAL, &counter.finish(3), None)),
            "0.1737 0.4000 0.6263"
        );
    }
}
