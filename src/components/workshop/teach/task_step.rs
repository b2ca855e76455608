//! The task's Markdown, beside how a student will see it.

use marking::assignment::TASK;
use web_sys::HtmlTextAreaElement;
use yew::prelude::*;

use super::{desk::DeskProps, opening::WaysIn};
use crate::{components::workshop::markdown::Markdown, teach::shelf::assignment_in};

const PLACEHOLDER: &str = "# Count the vowels

Write `Vowels.count`, which gives the number of vowels in some text.";
const LONGEST_TASK: &str = "100000";

#[component]
pub(super) fn TaskStep(DeskProps { desk }: &DeskProps) -> Html {
    let area = use_node_ref();
    let task = desk.assignment.task();
    // It reads the task when it runs, because a key may have been pressed since the render.
    use_effect_with(task.to_owned(), {
        let (area, dispatcher) = (area.clone(), desk.dispatcher().clone());
        move |_| {
            let assignment = assignment_in(&dispatcher.read());
            let area = area.cast::<HtmlTextAreaElement>();
            if let Some(area) = area.filter(|area| area.value() != assignment.task()) {
                area.set_value(assignment.task());
            }
        }
    });
    let oninput = desk.callback(|desk, event: InputEvent| {
        let text = event.target_unchecked_into::<HtmlTextAreaElement>().value();
        desk.change(|assignment| assignment.set_text(TASK, text));
    });
    html! {
        <div class="pair fills">
            <div class="panel writing">
                <textarea ref={area} aria-label="Task" aria-describedby="task-marks" placeholder={PLACEHOLDER} maxlength={LONGEST_TASK} {oninput} />
                <p id="task-marks" class="hint">
                    { "Markdown: " }
                    for mark in ["# Title", "`code`", "**bold**", "- list"] {
                        <code>{ mark }</code>{ " " }
                    }
                </p>
            </div>
            if task.trim().is_empty() {
                <div class="panel vacancy">
                    <p class="lead">{ "What students see appears here" }</p>
                    <p class="hint">{ "Have one already? Open its zip or folder, or a Maven or Gradle project." }</p>
                    <div class="row"><WaysIn {desk} /></div>
                </div>
            } else {
                <section class="panel preview" aria-label="Preview" tabindex="0">
                    <Markdown text={task.to_owned()} />
                </section>
            }
        </div>
    }
}
