//! The lessons and the help.

use yew::prelude::*;

use super::{
    hooks::use_link,
    parts::{Alerts, PageHeading},
};
use crate::{lessons::TOPICS, link::View};

/// The links to teach from, and how the site works, at `#/lessons`.
#[component]
pub(super) fn Lessons() -> Html {
    let link = use_link(View::Lessons);
    html! {
        <div class="lessons-screen stack">
            <PageHeading link={(*link).clone()} />
            <Alerts messages={link.problems().all()} />
            <p class="lead">{ "Each lesson opens on one idea, ready to project or to send." }</p>
            for (topic, lessons) in TOPICS {
                <section class="stack">
                    <h2>{ topic }</h2>
                    <ol class="lessons">
                        for lesson in lessons {
                            <li class="panel">
                                <a href={lesson.link}>{ lesson.title }</a>
                                <p class="hint">{ lesson.point }</p>
                            </li>
                        }
                    </ol>
                </section>
            }
            <section class="stack">
                <h2>{ "Help" }</h2>
                { Html::from_html_unchecked(include_str!("../../site/help.html").into()) }
            </section>
        </div>
    }
}
