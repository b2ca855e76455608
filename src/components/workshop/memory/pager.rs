//! The controls that turn the pages of a long array, or of a deep stack.

use picture::Paging;
use text::grouped;
use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::cards::placed;
use crate::components::parts::{Button, Glyph, Look};

#[derive(PartialEq, Properties)]
pub(super) struct PagerProps {
    pub noun: &'static str,
    pub paging: Paging,
    /// With the first item to show.
    pub on_turn: Callback<usize>,
}

#[component]
pub(super) fn Pager(PagerProps { noun, paging, on_turn }: &PagerProps) -> Html {
    let &Paging { at, first, total, length } = paging;
    let end = total.min(first + length);
    let oninput = on_turn.reform(|event: InputEvent| {
        event.target_unchecked_into::<HtmlInputElement>().value_as_number() as usize
    });
    html! {
        <div class="pager" style={placed(at)}>
            <Button label={format!("Earlier {noun}")} look={Look::Quiet} class="icon-only" icon={Glyph::Back} is_idle={first == 0} on_press={on_turn.reform(move |()| first.saturating_sub(length))} />
            <input type="range" aria-label={format!("Shown {noun}")} min="0" max={(total - 1).to_string()} step={length.to_string()} value={first.to_string()} {oninput} />
            <Button label={format!("Later {noun}")} look={Look::Quiet} class="icon-only" icon={Glyph::Forward} is_idle={end == total} on_press={on_turn.reform(move |()| end)} />
            <small>{ format!("{} of {} {noun}", grouped(end - first), grouped(total)) }</small>
        </div>
    }
}
