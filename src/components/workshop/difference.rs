//! What was expected and what came, with the first difference marked.

use marking::report::{Difference, Excerpt};
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub(super) struct ComparisonProps {
    pub difference: Difference,
}

#[component]
pub(super) fn Comparison(ComparisonProps { difference }: &ComparisonProps) -> Html {
    html! {
        <dl class="difference">
            <dt>{ "Expected" }</dt>
            { marked(&difference.expected) }
            <dt>{ "Got" }</dt>
            { marked(&difference.got) }
        </dl>
    }
}

fn marked(Excerpt { before, marked, after }: &Excerpt) -> Html {
    html! {
        <dd>
            <samp translate="no">{ before }</samp>
            <span class="visually-hidden">{ " (first difference) " }</span>
            if marked.is_empty() {
                <mark class="nothing">{ "nothing" }</mark>
            } else {
                <mark><samp translate="no">{ with_blanks_shown(marked) }</samp></mark>
            }
            <samp translate="no">{ after }</samp>
        </dd>
    }
}

fn with_blanks_shown(text: &str) -> String {
    text.replace(' ', "␣").replace('\t', "⇥").replace('\n', "↵\n")
}
