//! The Driver's run of all five loops.

use rules::{loops::driver, random::Seed};
use text::{Keyword, Lines};
use yew::prelude::*;

use super::draws::Draws;
use crate::components::parts::{Output, Panel};

#[derive(PartialEq, Properties)]
pub(super) struct RunAllProps {
    pub seed: Seed,
}

#[component]
pub(super) fn RunAll(&RunAllProps { seed }: &RunAllProps) -> Html {
    let runs = driver::run_all(seed);
    html! {
        <div class="run-all">
            <Output lines={Lines::new(driver::transcript(&runs))} />
            <div class="stack" tabindex="0" role="group" aria-label="The draws">
                for (call, printout) in runs.iter().filter(|(call, _)| call.method.draws()) {
                    <div data-loop={call.method.keyword()}>
                        <Panel title={format!("The draws of {}", call.written())}>
                            <Draws draws={printout.draws().to_vec()} val={call.val} />
                        </Panel>
                    </div>
                }
            </div>
        </div>
    }
}
