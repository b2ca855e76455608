//! How the download was read: whose each file is, and which belong to nobody.

use marking::class::Layout;
use text::{Keyword, counted, grouped};
use yew::prelude::*;

use super::screen::ClassProps;
use crate::components::parts::{Button, Menu};

const MOST_PATHS_LISTED: usize = 200;

#[component]
pub(super) fn Reading(ClassProps { class }: &ClassProps) -> Html {
    let is_list_open = use_state_eq(|| false);
    let state = class.read();
    let Some(open) = &state.class else { return Html::default() };
    let layouts = state.layouts().to_vec();
    let chosen = layouts.iter().position(|&layout| layout == open.work.layout);
    let options: Vec<String> = layouts.iter().map(|layout| layout.label().into()).collect();
    let ontoggle = {
        let is_list_open = is_list_open.setter();
        move |event: Event| {
            is_list_open
                .set(event.target_unchecked_into::<web_sys::Element>().has_attribute("open"));
        }
    };
    html! {
        <div class="reading">
            <h2 role="status" aria-label="Class">
                { &open.heading.reading }{ " " }
                <small translate="no">{ &open.heading.name }</small>
            </h2>
            if let Some(chosen) = chosen.filter(|_| layouts.len() > 1) {
                <Menu id="layout" label="Group by" {options} {chosen} on_choose={class.callback(move |class, at: usize| class.group_by(Some(layouts[at])))} />
            }
            if !open.work.set_aside.is_empty() {
                <details class="set-aside" {ontoggle}>
                    <summary>{ format!("{} set aside", counted(open.work.set_aside.len(), "file")) }</summary>
                    if *is_list_open {
                        <ul class="panel scroller" aria-label="Set aside" tabindex="0">
                            for (reason, paths) in open.work.set_aside_by_reason() {
                                for path in paths.iter().take(MOST_PATHS_LISTED) {
                                    <li><code translate="no">{ *path }</code>{ format!(" {reason}.") }</li>
                                }
                                if paths.len() > MOST_PATHS_LISTED {
                                    <li>{ format!("And {} more for that reason.", grouped(paths.len() - MOST_PATHS_LISTED)) }</li>
                                }
                            }
                        </ul>
                    }
                </details>
            }
        </div>
    }
}

#[component]
pub(super) fn LayoutQuestion(ClassProps { class }: &ClassProps) -> Html {
    let choosing = |layout: Layout| class.callback(move |class, ()| class.group_by(Some(layout)));
    let layouts = class.read().unclear.clone();
    html! {
        <div class="note row" role="group" aria-label="Grouping">
            <p role="alert">{ "It is not clear whose each file is. How are they grouped?" }</p>
            for layout in layouts {
                <Button label={layout.label()} on_press={choosing(layout)} />
            }
        </div>
    }
}
