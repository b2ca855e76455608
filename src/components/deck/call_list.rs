//! The log of the calls made at the card table.

use std::rc::Rc;

use text::Language;
use yew::prelude::*;

use crate::{browser::scroll, components::parts::Choices, link::CallLog};

#[derive(PartialEq, Properties)]
pub(super) struct CallListProps {
    pub log: Rc<CallLog>,
    pub at: usize,
}

#[component]
pub(super) fn CallList(&CallListProps { ref log, at }: &CallListProps) -> Html {
    let language = use_state_eq(|| Language::Java);
    let on_choose = use_callback(language.setter(), |chosen, language| language.set(chosen));
    let lines = log.history.log_around(at, *language);
    let list = use_node_ref();
    use_effect({
        let list = list.clone();
        move || scroll::to_show(&list, "[aria-current]")
    });
    let first = lines.first().map(|(number, _)| number.to_string());
    html! {
        <section class="panel logging">
            <h2>{ "Log" }</h2>
            <Choices<Language> legend="Language" chosen={*language} {on_choose} />
            <ol
                ref={list}
                class="calls"
                start={first}
                translate="no"
                tabindex="0"
                aria-label="Calls"
            >
                for (number, text) in &lines {
                    <li
                        class={(*number > at).then_some("undone")}
                        aria-current={(*number == at).then_some("step")}
                    >
                        { text }
                    </li>
                }
            </ol>
        </section>
    }
}
