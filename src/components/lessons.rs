//! The lessons and the help.

use yew::prelude::*;

use super::{
    hooks::use_link,
    parts::{Alerts, PageHeading},
};
use crate::{
    browser::address,
    lessons::TOPICS,
    link::{Link, View},
};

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
                                <a href={href_of(lesson.link)}>{ lesson.title }</a>
                                <p class="hint">{ lesson.point }</p>
                            </li>
                        }
                    </ol>
                </section>
            }
            <section class="stack">
                <h2>{ "Help" }</h2>
                { Html::from_html_unchecked(help().into()) }
            </section>
        </div>
    }
}

fn href_of(written: &str) -> String {
    Link::parse(written).map_or(written.into(), |link| address::href(&link))
}

/// The help, with its links made as every other is.
fn help() -> String {
    const OPENING: &str = "href=\"";
    let mut html = String::new();
    let mut rest = include_str!("../../site/help.html");
    while let Some((before, after)) = rest.split_once(OPENING) {
        let (written, after) = after.split_at(after.find('"').unwrap_or(0));
        html.extend([before, OPENING, &href_of(written)]);
        rest = after;
    }
    html + rest
}
