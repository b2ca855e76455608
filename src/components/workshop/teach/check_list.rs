//! The checks that students see and those that are hidden, each with what the solution does.

use marking::rehearsal::{Answer, Mistake, Rehearsal};
use text::{counted, cut_short};
use yew::prelude::*;

use super::{
    desk::{Desk, DeskProps},
    mistakes::mistake_list,
};
use crate::{
    components::{
        hooks::use_own_focus_kept,
        parts::{Button, Glyph, Look},
        workshop::sentence::Sentence,
    },
    teach::checks::{Entry, Kind, entries},
};

const MOST_LISTED: usize = 300;
/// In characters, of a run's input or output.
const LONGEST_SHOWN: usize = 2_000;

#[component]
pub(super) fn CheckList(DeskProps { desk }: &DeskProps) -> Html {
    let all = entries(&desk.assignment);
    let (hidden, seen): (Vec<_>, Vec<_>) = all.iter().partition(|entry| entry.is_hidden);
    let list = use_own_focus_kept((seen.len(), hidden.len()), "h3");
    // Those of the whole, such as a missing task, wait for Share.
    let is_elsewhere = |mistake: &&Mistake| {
        mistake.place.is_some() && !all.iter().any(|entry| entry.has_caused(mistake))
    };
    let mistakes = desk.rehearsed.rehearsal().map_or(&[][..], |own| &own.mistakes);
    let mistakes: Vec<_> = mistakes.iter().filter(is_elsewhere).cloned().collect();
    let section = |title: &'static str, entries: &[&Entry]| {
        html! {
            if !entries.is_empty() {
                <h3 tabindex="-1">{ title }</h3>
                <ul class="entries" aria-label={title}>
                    for entry in entries.iter().take(MOST_LISTED) {
                        { row(desk, entry) }
                    }
                </ul>
                if entries.len() > MOST_LISTED {
                    <p class="hint">{ format!("And {}, under All files.", counted(entries.len() - MOST_LISTED, "other")) }</p>
                }
            }
        }
    };
    let is_busy = desk.rehearsed.rehearsal().is_none() && desk.rehearsed.on_retry.is_none();
    html! {
        <div ref={list} class={classes!("panel", if all.is_empty() { "vacancy" } else { "stack" })} aria-busy={is_busy.to_string()}>
            if all.is_empty() {
                <h3 class="lead" tabindex="-1">{ "No checks yet" }</h3>
                <p class="hint">{ "Type a call or two, and then let Suggest checks find the ones that you missed." }</p>
            }
            { mistake_list(desk, &mistakes) }
            { section("Students see these", &seen) }
            { section("Hidden, for marking", &hidden) }
        </div>
    }
}

fn answers(desk: &Desk) -> &[Answer] {
    desk.rehearsed.last_rehearsal().map_or(&[], |rehearsal| &rehearsal.answers)
}

fn row(desk: &Desk, entry: &Entry) -> Html {
    let doing = |run: fn(&Desk, &Entry)| {
        let entry = entry.clone();
        desk.callback(move |desk, ()| run(desk, &entry))
    };
    let edit = doing(|desk, entry| desk.go_to(&entry.path, entry.line));
    let turn_over = doing(|desk, entry| {
        desk.attempt(|assignment| {
            entry.turn_over(assignment)?;
            entry.hand_on_points(assignment, answers(desk), false);
            Ok(())
        });
    });
    let remove = doing(|desk, entry| {
        desk.discard(format!("`{}` was removed.", entry.name), |own| {
            entry.remove_from(own);
            entry.hand_on_points(own, answers(desk), true);
        });
    });
    let mistakes = desk.rehearsed.rehearsal().map_or(&[][..], |own| &own.mistakes);
    let mistake = mistakes.iter().find(|mistake| entry.has_caused(mistake));
    let verb = if entry.is_hidden { "Show" } else { "Hide" };
    html! {
        <li class={mistake.map(|_| "wrong")}>
            <div>
                <button type="button" class="name" translate="no" aria-label={format!("Edit {}", entry.name)} onclick={edit.reform(|_| ())}>
                    { &entry.name }
                </button>
                { " " }
                if let Some(mistake) = mistake {
                    <p><Sentence text={mistake.message.clone()} /></p>
                } else {
                    { outcome(entry, desk.rehearsed.last_rehearsal()) }
                }
            </div>
            <button type="button" class="button quiet" aria-label={format!("{verb} {}", entry.name)} onclick={turn_over.reform(|_| ())}>
                { verb }
            </button>
            <Button label={format!("Remove {}", entry.name)} look={Look::Quiet} class="icon-only" icon={Glyph::Cross} on_press={remove} />
        </li>
    }
}

fn outcome(entry: &Entry, rehearsal: Option<&Rehearsal>) -> Html {
    match (entry.kind, rehearsal.and_then(|rehearsal| entry.answer(&rehearsal.answers))) {
        (Kind::JUnit, _) => html! { <p>{ "JUnit: each test is a check" }</p> },
        (Kind::Call, Some(answer)) => html! { <p><Sentence text={answer.outcome.clone()} /></p> },
        (Kind::Run, Some(answer)) => html! {
            <details>
                <summary>{ format!("is given {}, and prints {}", counted(answer.question.lines().count(), "line"), answer.outcome.lines().count()) }</summary>
                if !answer.question.is_empty() {
                    <pre class="typed" translate="no">{ cut_short(&answer.question, LONGEST_SHOWN) }</pre>
                }
                <pre translate="no">{ cut_short(&answer.outcome, LONGEST_SHOWN) }</pre>
            </details>
        },
        (Kind::Call | Kind::Run, None) => html! { <p>{ "…" }</p> },
    }
}
