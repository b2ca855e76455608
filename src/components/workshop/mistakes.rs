//! What is wrong with an assignment, each with its line.

use marking::rehearsal::Mistake;
use yew::prelude::*;

use super::sentence::Sentence;

const MOST_LISTED: usize = 20;

#[derive(PartialEq, Properties)]
pub(super) struct MistakesProps {
    /// What has come of them.
    pub lead: AttrValue,
    pub mistakes: Vec<Mistake>,
}

#[component]
pub(super) fn Mistakes(MistakesProps { lead, mistakes }: &MistakesProps) -> Html {
    html! {
        <div class="alert mistakes" role="alert">
            <p>{ lead }</p>
            for mistake in mistakes.iter().take(MOST_LISTED) {
                <p>
                    if let Some((path, line)) = &mistake.place {
                        <b translate="no">{ format!("{path}:{line}") }</b>{ " " }
                    }
                    <Sentence text={mistake.message.clone()} />
                </p>
            }
            if mistakes.len() > MOST_LISTED {
                <p>{ format!("And {} more.", mistakes.len() - MOST_LISTED) }</p>
            }
        </div>
    }
}
