//! The top of each view: its title, its table's other views and Copy link.

use gloo_timers::callback::Timeout;
use wasm_bindgen_futures::spawn_local;
use web_sys::HtmlTextAreaElement;
use yew::prelude::*;

use super::{Button, alert, status, when};
use crate::{
    browser::{address, export},
    link::{Link, View},
    text::Keyword,
};

pub struct Titles {
    pub table: &'static str,
    pub tab: &'static str,
    pub page: &'static str,
}

pub fn titles(view: View) -> Titles {
    let (table, tab, page) = match view {
        View::Roulette => ("Roulette", "Table", "Roulette"),
        View::Console => ("Roulette", "Console", "Roulette console"),
        View::RouletteSimulation => ("Roulette", "Simulate", "Betting systems"),
        View::LoopSimulation => ("Loops", "Simulate", "Random loops"),
        View::DeckSimulation => ("Deck", "Simulate", "Shuffles"),
        View::Loops => ("Loops", "Step through", "Five loops"),
        View::Deck => ("Deck", "Card table", "A deck of cards"),
    };
    Titles { table, tab, page }
}

/// Leads to another view as it was left, and to the open view afresh.
pub fn nav_link(view: View, open: Option<View>, is_current: bool, label: &'static str) -> Html {
    let link = if open == Some(view) { Link::to(view) } else { address::last(view) };
    html! { <a href={link.to_string()} aria-current={is_current.then_some("page")}>{ label }</a> }
}

#[derive(PartialEq, Properties)]
pub struct HeadingProps {
    /// The link that repeats what is on the screen.
    pub link: Link,
}

#[component]
pub fn Heading(HeadingProps { link }: &HeadingProps) -> Html {
    let view = link.view;
    let tabs = View::CHOICES.iter().filter(|other| other.table() == view.table());
    html! {
        <div class="heading">
            <h1 tabindex="-1">{ titles(view).page }</h1>
            <nav class="tabs" aria-label="Views">
                { for tabs.map(|&tab| nav_link(tab, Some(view), tab == view, titles(tab).tab)) }
            </nav>
            <CopyButton label="Copy link" icon="link" text={Callback::from({
                let link = link.clone();
                move |()| address::absolute(&link)
            })} />
        </div>
    }
}

#[derive(PartialEq, Properties)]
pub struct CopyProps {
    pub label: &'static str,
    pub icon: &'static str,
    pub text: Callback<(), String>,
}

#[derive(Clone, PartialEq)]
enum Outcome {
    Copied,
    /// The text, for the user to copy by hand.
    Failed(AttrValue),
}

#[component]
pub fn CopyButton(props: &CopyProps) -> Html {
    let outcome = use_state(|| None);
    use_effect_with((*outcome).clone(), {
        let outcome = outcome.setter();
        move |shown| {
            let timer = (*shown == Some(Outcome::Copied))
                .then(|| Timeout::new(2500, move || outcome.set(None)));
            move || drop(timer)
        }
    });
    let copy = Callback::from({
        let (text, outcome) = (props.text.clone(), outcome.setter());
        move |()| {
            let (text, outcome) = (text.emit(()), outcome.clone());
            spawn_local(async move {
                let is_copied = export::copy(&text).await;
                outcome.set(Some(if is_copied {
                    Outcome::Copied
                } else {
                    Outcome::Failed(text.into())
                }));
            });
        }
    });
    let by_hand = match &*outcome {
        Some(Outcome::Failed(text)) => html! {
            <div class="by-hand stack">
                { alert("This browser keeps its clipboard closed. Copy from here instead.") }
                <textarea
                    readonly=true
                    aria-label="Text to copy"
                    value={text}
                    onfocus={|event: FocusEvent| event.target_unchecked_into::<HtmlTextAreaElement>().select()}
                />
            </div>
        },
        _ => Html::default(),
    };
    html! {
        <>
            <div class="copy">
                { Button { label: props.label, class: "quiet", icon: Some(props.icon), ..Button::default() }.view(copy) }
                { status("Clipboard", "toast", when(*outcome == Some(Outcome::Copied), || "Copied".into())) }
            </div>
            { by_hand }
        </>
    }
}
