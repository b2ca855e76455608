//! The logs that a new game or another call replaced, as links that bring them back.

use rules::put_aside::Kind;
use yew::prelude::*;

use crate::{
    browser::{address, storage::WebStorage},
    components::hooks::use_memory,
    link::{CallLog, Link},
};

#[derive(PartialEq, Properties)]
pub(super) struct EarlierLogsProps {
    pub link: Link,
}

#[component]
pub(super) fn EarlierLogs(EarlierLogsProps { link }: &EarlierLogsProps) -> Html {
    let memory = use_memory();
    let last_link = use_mut_ref(|| link.clone());
    let redraw = use_force_update();
    use_effect_with(link.clone(), {
        let memory = memory.clone();
        move |link| {
            if let Some(log) = CallLog::dropped_between(&last_link.replace(link.clone()), link) {
                memory.put_aside.add(&WebStorage::Local, Kind::Log, &log.to_string());
                redraw.force_update();
            }
        }
    });
    let logs = memory.put_aside.items(&WebStorage::Local, Kind::Log);
    html! {
        if !logs.is_empty() {
            <details class="panel earlier-logs">
                <summary>{ "Your earlier calls" }</summary>
                <ol>
                    for log in logs.iter().filter_map(|text| Link::parse(text)) {
                        <li>
                            <a href={address::href(&log.framed_like(link))}>{ CallLog::summary(&log) }</a>
                        </li>
                    }
                </ol>
            </details>
        }
    }
}
