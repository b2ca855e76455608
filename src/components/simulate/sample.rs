//! What every chart of a sample offers: its CSV, a trial to replay, and a word on its fit.

use std::rc::Rc;

use simulation::{coordinator::Snapshot, distribution::Distribution, schedule::Finding};
use text::grouped;
use yew::prelude::*;

use crate::{
    browser::address,
    components::parts::CsvButton,
    link::{Link, trial::replay_link},
    report::{
        captions,
        files::{run_csv, run_stem},
        fit::FitNote,
        histogram::outcome_title,
    },
};

/// One experiment of a run.
#[derive(Clone, PartialEq)]
pub(super) struct Sample {
    pub run: Rc<Snapshot>,
    pub index: usize,
    /// The run's link, which replays start from.
    pub link: Link,
}

impl Sample {
    pub(super) fn finding(&self) -> &Rc<Finding> {
        &self.run.findings[self.index]
    }

    pub(super) fn file_stem(&self) -> String {
        run_stem(&self.run, self.index)
    }

    pub(super) fn caption(&self) -> String {
        captions::of_sample(&self.run, self.index)
    }
}

#[derive(PartialEq, Properties)]
pub(super) struct SampleProps {
    pub sample: Sample,
}

#[component]
pub(super) fn SampleCsv(SampleProps { sample }: &SampleProps) -> Html {
    let run = sample.run.clone();
    let finding = sample.finding().clone();
    let title = outcome_title(&finding.experiment);
    let text = move |()| run_csv(&run, Distribution::of(&finding).table(&finding.experiment));
    html! { <CsvButton file_stem={sample.file_stem()} {title} {text} /> }
}

#[derive(PartialEq, Properties)]
pub(super) struct ReplayOfferProps {
    pub sample: Sample,
    /// A trial that landed in the chosen bar or square, if any did.
    pub trial: Option<u64>,
}

#[component]
pub(super) fn ReplayOffer(ReplayOfferProps { sample, trial }: &ReplayOfferProps) -> Html {
    let Some(trial) = *trial else {
        return html! { <p class="hint">{ "No trial has landed here." }</p> };
    };
    let replay =
        replay_link(&sample.link, &sample.finding().experiment, sample.run.study.seed, trial);
    html! {
        <a class="button" href={address::href(&replay)}>
            { format!("Replay trial {}", grouped(trial + 1)) }
        </a>
    }
}

#[component]
pub(super) fn SampleFit(SampleProps { sample }: &SampleProps) -> Html {
    let FitNote { sentences, workings } = FitNote::of(sample.finding(), sample.run.status);
    html! {
        <div class="note">
            <p>{ sentences.join(" ") }</p>
            if !workings.is_empty() {
                <details class="workings">
                    <summary>{ "The working" }</summary>
                    <p>{ workings.join(" ") }</p>
                </details>
            }
        </div>
    }
}
