//! A student's own chance run many times, beside the exact distribution of a right answer.

use marking::report::{Finding, Tally, TallyBar, Verdict};
use simulation::{
    distribution::{Distribution, OutcomeRow},
    fit::Fit,
};
use text::{TextTable, grouped, rare_percent};

use crate::{
    plot::{Axis, Ink, Labels, Plot, Series, Shape},
    report::ChartData,
};

const BATCHES: u64 = 10;
pub(super) const TRIALS_A_BATCH: u64 = 500;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Sample {
    pub check: String,
    /// The check's, which a sample illustrates and never overrules.
    verdict: Verdict,
    /// That of its next batch.
    pub seed: u64,
    batches: u64,
    pub title: String,
    bars: Vec<TallyBar>,
    /// Why it stopped early.
    trouble: Option<String>,
}

impl Sample {
    pub(crate) fn new(finding: &Finding, seed: u64) -> Sample {
        Sample {
            check: finding.check.clone(),
            verdict: finding.verdict,
            seed,
            batches: 0,
            title: String::new(),
            bars: Vec::new(),
            trouble: None,
        }
    }

    pub(crate) fn add(&mut self, batch: Result<Tally, String>) {
        self.seed = self.seed.wrapping_add(1);
        self.batches += 1;
        match batch {
            Ok(Tally { title, bars }) => {
                self.title = title;
                bars.into_iter().for_each(|bar| self.add_bar(bar));
            }
            Err(why) => self.trouble = Some(why),
        }
    }

    fn add_bar(&mut self, bar: TallyBar) {
        match self.bars.iter_mut().find(|own| own.label == bar.label) {
            Some(own) => own.count += bar.count,
            None => self.bars.push(bar),
        }
    }

    fn trials(&self) -> u64 {
        self.bars.iter().map(|bar| bar.count).sum()
    }

    pub(crate) fn wants_more(&self) -> bool {
        self.trouble.is_none() && self.batches < BATCHES
    }

    pub(crate) fn summary(&self) -> String {
        let trials = grouped(self.trials());
        match &self.trouble {
            Some(why) => format!("It stopped after {trials} trials. {why}"),
            None if self.wants_more() => format!("{trials} trials so far."),
            None => format!("{trials} trials. {}", self.conclusion()),
        }
    }

    fn conclusion(&self) -> String {
        let fit = Fit::of_outcomes(&self.distribution());
        match self.verdict {
            Verdict::Pass if fit.is_doubtful() => {
                "The check passed. This sample strays further than most, as one now and then will, so run it again.".into()
            }
            Verdict::Fail if !fit.is_ruled_out() => {
                "The fault that the check found does not stand out in this chart.".into()
            }
            Verdict::Unsure => "The check could not judge this, so compare the bars yourself.".into(),
            Verdict::Pass | Verdict::Fail => fit.sentence("the exact answer"),
        }
    }

    fn distribution(&self) -> Distribution {
        let row = |(outcome, bar): (u64, &TallyBar)| OutcomeRow {
            low: outcome,
            high: outcome,
            count: bar.count,
            exact: bar.chance,
            example: None,
        };
        let possible_or_seen = self.bars.iter().filter(|bar| bar.chance > 0.0 || bar.count > 0);
        let rows = (0..).zip(possible_or_seen).map(row).collect();
        Distribution { rows, trials: self.trials(), has_exact: true, width: 1 }
    }

    /// None until there is something to draw.
    pub(crate) fn figure(&self) -> Option<ChartData> {
        let trials = Some(self.trials()).filter(|&trials| trials > 0)?;
        let share = |bar: &TallyBar| bar.count as f64 / trials as f64;
        let points = |height: &dyn Fn(&TallyBar) -> f64| {
            self.bars.iter().enumerate().map(|(place, bar)| (place as f64, height(bar))).collect()
        };
        let series = vec![
            Series::new("Yours", Ink::Bars, Shape::Bars(1.0), points(&share)),
            Series::new("Exact", Ink::Exact, Shape::Strokes(1.0), points(&|bar| bar.chance)),
        ];
        let labels = Labels::Named(self.bars.iter().map(|bar| bar.label.clone()).collect());
        let x = Axis::new("Outcome", labels, -0.5, self.bars.len() as f64 - 0.5);
        let heights = series.iter().flat_map(Series::heights);
        let y = Axis::from_zero("Share of trials", Labels::Percent, heights);
        let rows = self.bars.iter().map(|bar| {
            let shares = [share(bar), bar.chance].map(rare_percent);
            [vec![bar.label.clone(), grouped(bar.count)], shares.into()].concat()
        });
        let data = TextTable::new(&["Outcome", "Trials", "Yours", "Exact"], rows);
        Some(ChartData { title: "Your outcomes", plot: Plot { x, y, series }, data })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Of a coin that shows so many heads in every batch.
    fn summary(verdict: Verdict, heads: u64) -> String {
        let mut sample = Sample::new(&Finding::plain("toss", verdict, String::new()), 0);
        let bar = |label: &str, chance, count| TallyBar { label: label.into(), chance, count };
        while sample.wants_more() {
            let tails = TRIALS_A_BATCH - heads;
            let bars =
                vec![bar("heads", 0.5, heads), bar("tails", 0.5, tails), bar("edge", 0.0, 0)];
            sample.add(Ok(Tally { title: "A toss".into(), bars }));
        }
        sample.summary()
    }

    #[test]
    fn a_sample_that_agrees_with_the_check_says_so() {
        assert!(summary(Verdict::Pass, 251).starts_with("5,000 trials. The sample fits"));
        assert!(summary(Verdict::Fail, 300).contains("does not fit"));
    }

    #[test]
    fn no_sample_contradicts_the_check() {
        for heads in 230..=300 {
            assert!(!summary(Verdict::Fail, heads).contains("fits"), "{heads}");
            assert!(!summary(Verdict::Unsure, heads).contains("fit"), "{heads}");
            let passed = summary(Verdict::Pass, heads);
            assert!(!passed.contains("not fit") && !passed.contains("doubtful"), "{passed}");
        }
    }
}
