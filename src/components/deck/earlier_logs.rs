//! The user's other logs, as links that bring them back.

use rules::put_aside::Kind;
use yew::prelude::*;

use crate::{
    browser::{address, storage::WebStorage},
    components::hooks::{LinkHandle, use_memory, use_put_aside_as_made},
    link::{CallLog, Link},
};

#[derive(PartialEq, Properties)]
pub(super) struct EarlierLogsProps {
    pub link: LinkHandle,
}

#[component]
pub(super) fn EarlierLogs(EarlierLogsProps { link }: &EarlierLogsProps) -> Html {
    let memory = use_memory();
    let current = CallLog::own_log_in(link);
    use_put_aside_as_made(Kind::Log, current.clone(), link.visit, CallLog::carries_on);
    let mut logs = memory.put_aside.items(&WebStorage::Local, Kind::Log);
    logs.retain(|log| current.as_ref().is_none_or(|current| current.to_string() != *log));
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
