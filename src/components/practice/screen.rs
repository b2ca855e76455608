//! The exercises by topic, and the next one to do.

use exercises::{Exercise, Kind, Ticks, topics};
use text::Keyword;
use yew::prelude::*;

use super::ticks_file::TicksFile;
use crate::{
    browser::{
        address,
        storage::{self, WebStorage},
    },
    components::{
        hooks::use_link,
        parts::{Alerts, Glyph, Icon, PageHeading},
    },
    link::{Link, View, java::practising},
};

/// The page at `#/practice`.
#[component]
pub(crate) fn Practice() -> Html {
    let link = use_link(View::Practice);
    let redraw = use_force_update();
    let on_ticks = use_callback((), move |(), ()| redraw.force_update());
    use_memo(on_ticks.clone(), |on_ticks| {
        let on_ticks = on_ticks.clone();
        storage::on_change(move || on_ticks.emit(()))
    });
    let ticks = Ticks::kept_in(&WebStorage::Local);
    let all = Exercise::CHOICES;
    let solved = ticks.count_among(all);

    html! {
        <div class="practice-screen stack">
            <PageHeading link={(*link).clone()} />
            <Alerts messages={link.problems().all()} />
            <section class="standing baize">
                <p class="lead">{ "Write a method, find a bug, or say what a program prints." }</p>
                <label>
                    <progress value={solved.to_string()} max={all.len().to_string()} />
                    { format!("{solved} of {} solved", all.len()) }
                </label>
                if let Some(next) = ticks.next_after(None) {
                    <a class="button brass" href={href_of(next, &link)}>
                        { format!("{}: {}", if solved == 0 { "Start" } else { "Next" }, next.title) }
                        <Icon glyph={Glyph::Forward} />
                    </a>
                }
            </section>
            <div class="topics">
                for exercises in topics() {
                    <Topic {exercises} ticks={ticks.clone()} link={(*link).clone()} />
                }
            </div>
            <TicksFile ticks={ticks.clone()} on_added={on_ticks} />
            // The workshop loads while the list is being read.
            <workshop-door hidden=true />
        </div>
    }
}

fn href_of(exercise: Exercise, from: &Link) -> String {
    address::href(&practising(exercise).framed_like(from))
}

#[derive(PartialEq, Properties)]
struct TopicProps {
    exercises: &'static [Exercise],
    ticks: Ticks,
    link: Link,
}

#[component]
fn Topic(&TopicProps { exercises, ref ticks, ref link }: &TopicProps) -> Html {
    let Exercise { topic, kind, .. } = exercises[0];
    let label = if kind == Kind::Assignment { topic.into() } else { format!("{topic} exercises") };
    html! {
        <section class="panel">
            <h2>{ topic }</h2>
            <span class="hint">{ format!("{} of {}", ticks.count_among(exercises), exercises.len()) }</span>
            <ol aria-label={label}>
                for &exercise in exercises {
                    <li>
                        if ticks.has(exercise) {
                            <span class="tick solved" role="img" aria-label="Solved"><Icon glyph={Glyph::Tick} /></span>
                        } else {
                            <span class="tick" />
                        }
                        <a href={href_of(exercise, link)}>{ exercise.title }</a>
                        <small>{ what_to_do(exercise.kind) }</small>
                    </li>
                }
            </ol>
        </section>
    }
}

fn what_to_do(kind: Kind) -> &'static str {
    match kind {
        Kind::Write | Kind::Assignment => "Write",
        Kind::FindTheBug => "Find the bug",
        Kind::Predict => "Predict",
    }
}
