//! The log of the calls made at the card table.

use yew::prelude::*;

use crate::{browser::scroll, components::parts::Panel};

#[derive(PartialEq, Properties)]
pub(super) struct CallListProps {
    /// Neighbouring lines of the log, each with its number.
    pub lines: Vec<(usize, String)>,
    pub at: usize,
}

#[component]
pub(super) fn CallList(&CallListProps { ref lines, at }: &CallListProps) -> Html {
    let list = use_node_ref();
    use_effect({
        let list = list.clone();
        move || scroll::to_show(&list, "[aria-current]")
    });
    let first = lines.first().map(|(number, _)| number.to_string());
    html! {
        <Panel title="Log" class="logging">
            <ol ref={list} class="calls" start={first} tabindex="0" aria-label="Calls">
                for (number, text) in lines {
                    <li class={(*number > at).then_some("undone")} aria-current={(*number == at).then_some("step")}>
                        { text }
                    </li>
                }
            </ol>
        </Panel>
    }
}
