//! The task, beside the work on it.

use yew::prelude::*;

use super::{
    markdown::Markdown,
    own_work::{OwnWork, WorkOnTask},
    use_workshop::Dispatcher,
};
use crate::{
    browser::address,
    link::{Link, View},
    workshop::task::Task,
};

#[derive(PartialEq, Properties)]
pub(super) struct TaskPaneProps {
    pub task: Task,
    pub work: Option<WorkOnTask>,
    pub dispatcher: Dispatcher,
}

#[component]
pub(super) fn TaskPane(TaskPaneProps { task, work, dispatcher }: &TaskPaneProps) -> Html {
    html! {
        <section class="panel side task" aria-label="Task" tabindex="0">
            if let Some(work) = work.clone() {
                <OwnWork {work} {dispatcher} />
            }
            <Markdown text={task.assignment.task().to_owned()} />
            if task.exercise().is_some() {
                <p><a href={address::href(&Link::to(View::Practice))}>{ "All exercises" }</a></p>
            }
        </section>
    }
}
