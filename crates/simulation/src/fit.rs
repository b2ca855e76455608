//! Whether a sample fits its exact distribution, by Pearson's chi-squared test.

use statrs::distribution::{ChiSquared, ContinuousCDF};
use text::{counted, decimal, percent};

use crate::{DeckQuestion, Experiment, distribution::Distribution};

/// Neighbouring outcomes are pooled until this many are expected, as the test requires.
const LEAST_EXPECTED: f64 = 5.0;
const DOUBTFUL_BELOW: f64 = 0.01;
const RULED_OUT_BELOW: f64 = 0.0001;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Fit {
    /// `p` is how often chance alone would stray at least this far.
    Tested {
        statistic: f64,
        freedom: usize,
        p: f64,
    },
    /// Something occurred that cannot.
    Impossible,
    /// Only one outcome can occur, and only it did.
    Certain,
    TooFewTrials,
}

impl Fit {
    pub fn of(experiment: &Experiment, distribution: &Distribution) -> Fit {
        Fit::tested(Some(experiment), distribution)
    }

    /// For trials that each have one outcome.
    pub fn of_outcomes(distribution: &Distribution) -> Fit {
        Fit::tested(None, distribution)
    }

    fn tested(experiment: Option<&Experiment>, distribution: &Distribution) -> Fit {
        let pools = pools(distribution);
        let statistic: f64 =
            pools.iter().map(|(count, expected)| (count - expected).powi(2) / expected).sum();
        let (statistic, freedom) = match experiment {
            _ if distribution.rows.iter().any(|row| row.exact == 0.0) => return Fit::Impossible,
            _ if distribution.rows.len() == 1 => return Fit::Certain,
            // Each shuffle fills every row and column of the grid once, which ties the cells together.
            Some(Experiment::Deck(DeckQuestion::Positions, shuffler))
                if pools.len() == distribution.rows.len() =>
            {
                (
                    statistic * (shuffler.cards - 1) as f64 / shuffler.cards as f64,
                    (shuffler.cards - 1).pow(2),
                )
            }
            Some(Experiment::Deck(DeckQuestion::Positions, _)) => return Fit::TooFewTrials,
            _ => (statistic, pools.len().saturating_sub(1)),
        };
        ChiSquared::new(freedom as f64).map_or(Fit::TooFewTrials, |curve| Fit::Tested {
            statistic,
            freedom,
            p: curve.sf(statistic),
        })
    }

    /// Whether the sample strays further than chance can explain.
    pub fn is_ruled_out(self) -> bool {
        match self {
            Fit::Impossible => true,
            Fit::Tested { p, .. } => p < RULED_OUT_BELOW,
            Fit::Certain | Fit::TooFewTrials => false,
        }
    }

    /// Whether the sample strays as far as chance seldom does, or further.
    pub fn is_doubtful(self) -> bool {
        matches!(self, Fit::Impossible | Fit::Tested { p: ..DOUBTFUL_BELOW, .. })
    }

    /// `model` names what the exact distribution describes.
    pub fn sentence(self, model: &str) -> String {
        match self {
            Fit::Impossible => {
                format!("The sample does not fit {model}, which rules out one of its outcomes.")
            }
            Fit::Certain => format!("The sample fits {model}: only one outcome is possible."),
            Fit::TooFewTrials => {
                format!("There are too few trials to tell whether the sample fits {model}.")
            }
            Fit::Tested { p: ..RULED_OUT_BELOW, .. } => format!(
                "The sample does not fit {model}: chance alone strays this far in fewer than 1 run in 10,000."
            ),
            Fit::Tested { p: p @ ..DOUBTFUL_BELOW, .. } => format!(
                "The fit to {model} is doubtful, so try another seed: chance alone strays this far \
                 in only {} of runs.",
                percent(p, 2)
            ),
            Fit::Tested { p, .. } => {
                format!(
                    "The sample fits {model}: chance alone strays this far in {} of runs.",
                    percent(p, 0)
                )
            }
        }
    }

    /// The test's own figures, if one was made.
    pub fn working(self) -> Option<String> {
        let Fit::Tested { statistic, freedom, .. } = self else { return None };
        Some(format!(
            "chi-squared {} on {} of freedom",
            decimal(statistic, 1),
            counted(freedom, "degree")
        ))
    }
}

/// Each pool's count and expected count. A thin remainder joins the last pool.
fn pools(distribution: &Distribution) -> Vec<(f64, f64)> {
    let mut pools = Vec::new();
    let mut open = (0.0, 0.0);
    for row in &distribution.rows {
        open = (open.0 + row.count as f64, open.1 + row.exact * distribution.trials as f64);
        if open.1 >= LEAST_EXPECTED {
            pools.push(std::mem::take(&mut open));
        }
    }
    if let Some(last) = pools.last_mut() {
        *last = (last.0 + open.0, last.1 + open.1);
    }
    pools
}

#[cfg(test)]
mod tests {
    use rules::roulette::plan::Plan;

    use super::*;
    use crate::distribution::tests::sample;

    fn fit(rows: &[(u64, u64, f64)]) -> Fit {
        Fit::of(&Experiment::Roulette(Plan::USUAL.clone()), &sample(rows))
    }

    #[test]
    fn sixty_heads_in_a_hundred_is_two_standard_errors() {
        let fit = fit(&[(0, 60, 0.5), (1, 40, 0.5)]);
        assert_eq!(
            fit.sentence("a fair coin"),
            "The sample fits a fair coin: chance alone strays this far in 5% of runs."
        );
        assert_eq!(fit.working().unwrap(), "chi-squared 4.0 on 1 degree of freedom");
    }

    #[test]
    fn thin_bins_are_pooled() {
        let thin = sample(&[(0, 1, 0.03125), (1, 3, 0.03125), (2, 90, 0.90625), (3, 6, 0.03125)]);
        assert_eq!(pools(&thin), [(4.0, 6.25), (96.0, 93.75)]);
    }

    #[test]
    fn some_samples_need_no_test_or_allow_none() {
        assert_eq!(fit(&[(0, 2, 0.5), (1, 1, 0.5)]), Fit::TooFewTrials);
        assert_eq!(fit(&[(0, 99, 1.0)]), Fit::Certain);
        assert_eq!(fit(&[(0, 99, 1.0), (1, 1, 0.0)]), Fit::Impossible);
    }
}
