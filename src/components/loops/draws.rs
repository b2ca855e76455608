//! Every draw of a random loop, with the hits marked and counted.

use text::counted;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub(super) struct DrawsProps {
    pub draws: Vec<i32>,
    /// The value that counts as a hit.
    pub val: i32,
}

#[component]
pub(super) fn Draws(DrawsProps { draws, val }: &DrawsProps) -> Html {
    let hits_in = |draws: &[i32]| draws.iter().filter(|draw| *draw == val).count();
    html! {
        <div>
            <ol class="draws" aria-label="Draws">
                for (index, draw) in draws.iter().enumerate() {
                    <li class={(draw == val).then_some("hit")}>
                        { *draw }
                        if draw == val {
                            <sup>
                                <span class="visually-hidden">{ ", hit " }</span>{ hits_in(&draws[..=index]) }
                            </sup>
                        }
                    </li>
                }
            </ol>
            <p class="hint">
                { format!("{} in {}", counted(hits_in(draws), "hit"), counted(draws.len(), "draw")) }
            </p>
        </div>
    }
}
