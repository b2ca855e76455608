//! The driver's run of all five loops.

use yew::prelude::*;

use super::picture::draws;
use crate::{
    components::parts::{Lines, Output, group, panel, tag},
    loops::driver,
    random::Seed,
    text::Keyword,
};

pub fn run_all(seed: Seed) -> Html {
    let (mut lines, mut pictures) = (Vec::new(), Vec::new());
    for (call, printout) in driver::run_all(seed) {
        if !lines.is_empty() {
            lines.push(String::new());
        }
        lines.push(call.written());
        lines.extend_from_slice(printout.lines());
        if call.method.draws() {
            pictures.push(panel(
                &format!("The draws of {}", call.written()),
                call.method.keyword(),
                draws(printout.draws(), call.val),
            ));
        }
    }
    group(
        "div",
        "run-all",
        [
            html! { <Output lines={Lines::of(&lines)} /> },
            tag("div", "stack", Html::from_iter(pictures)),
        ],
    )
}
