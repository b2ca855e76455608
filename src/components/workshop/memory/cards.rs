//! The box of a call or an object. To a screen reader it is a heading, and a list of names and values.

use picture::{Card, Cell, Content, Label, LabelKind, Rect, Side, Subject};
use yew::prelude::*;

use super::pager::Pager;

/// What can be pressed in the picture.
pub(super) enum Press {
    /// A variable's name. No frame means a static field.
    Trace { frame: Option<usize>, name: String },
    /// A reference to the object of this number.
    Follow(u32),
    /// No object means the calls.
    Turn { object: Option<u32>, first: usize },
}

pub(super) fn placed(Rect { x, y, width, height }: Rect) -> String {
    format!("left:{x}px;top:{y}px;width:{width}px;height:{height}px")
}

#[derive(PartialEq, Properties)]
pub(super) struct CardDrawingProps {
    pub card: Card,
    pub on_press: Callback<Press>,
}

#[component]
pub(super) fn CardDrawing(CardDrawingProps { card, on_press }: &CardDrawingProps) -> Html {
    let (class, object) = match card.subject {
        Subject::Object(number) => ("box object", Some(number)),
        Subject::Call { is_running: true, .. } => ("box frame running", None),
        Subject::Call { .. } | Subject::Statics => ("box frame", None),
    };
    html! {
        <div {class} style={placed(card.bounds)} data-object={object.map(|number| number.to_string())}>
            <h3>{ &card.title }{ " " }<small>{ &card.note }</small></h3>
            if let Some(paging) = card.paging.clone() {
                <Pager noun="elements" {paging} on_turn={on_press.reform(move |first| Press::Turn { object, first })} />
            }
            <dl>
                for each in &card.cells {
                    { cell(each, card.subject, on_press) }
                }
            </dl>
            for each in &card.labels {
                { label(each) }
            }
        </div>
    }
}

fn cell(cell: &Cell, subject: Subject, on_press: &Callback<Press>) -> Html {
    let Label { text, at, kind, meaning } = &cell.label;
    let frame = match subject {
        Subject::Call { index, .. } => Some(Some(index)),
        Subject::Statics => Some(None),
        Subject::Object(_) => None,
    };
    let tracing = frame.filter(|_| *kind == LabelKind::Name).map(|frame| {
        let name = text.clone();
        on_press.reform(move |_: MouseEvent| Press::Trace { frame, name: name.clone() })
    });
    let label_at = Rect { x: at.x - cell.at.x, y: at.y - cell.at.y, ..*at };
    html! {
        <div class={classes!(cell.is_fresh.then_some("fresh"), cell.is_marked.then_some("marked"))} style={placed(cell.at)}>
            <dt class={classes_of(*kind)} style={(*kind != LabelKind::Unseen).then(|| placed(label_at))}>
                if let Some(onclick) = tracing {
                    <button type="button" title="Go to its last change" {onclick}>{ text }</button>
                } else {
                    { text }
                }
                { unseen(meaning) }
            </dt>
            <dd>
                { content(&cell.content, on_press) }
                { unseen(if cell.is_fresh { " just changed" } else { "" }) }
            </dd>
        </div>
    }
}

fn content(content: &Content, on_press: &Callback<Press>) -> Html {
    let reference = |class: &'static str, number: u32| {
        html! {
            <button type="button" {class} title="Show this object" onclick={on_press.reform(move |_| Press::Follow(number))}>
                <span>{ format!("#{number}") }</span>
            </button>
        }
    };
    match *content {
        Content::Plain(ref text) => html! { text },
        Content::Text(ref text, number) => {
            html! { <span>{ text }<small>{ format!(" #{number}") }</small></span> }
        }
        Content::Null => html! { <small>{ "null" }</small> },
        Content::Stroke => html! { <span class="stroke">{ unseen("null") }</span> },
        Content::Reference(number) => reference("reference", number),
        Content::ReferenceAndDot(number) => reference("reference with-dot", number),
        Content::Dot(number) => reference("reference dot", number),
    }
}

pub(super) fn unseen(text: &str) -> Html {
    html! {
        if !text.is_empty() {
            <span class="visually-hidden">{ text }</span>
        }
    }
}

/// One that has no meaning to add only repeats what the cells and the headings say.
pub(super) fn label(Label { text, at, kind, meaning }: &Label) -> Html {
    let is_repeated = matches!(kind, LabelKind::Heading | LabelKind::Caption);
    html! {
        <p class={classes_of(*kind)} style={placed(*at)} aria-hidden={is_repeated.then_some("true")}>
            { text }{ unseen(meaning) }
        </p>
    }
}

fn classes_of(kind: LabelKind) -> Classes {
    match kind {
        LabelKind::Heading => classes!("part"),
        LabelKind::Name => classes!("name"),
        LabelKind::Caption => classes!("caption"),
        LabelKind::Remark => classes!("remark"),
        LabelKind::Unseen => classes!("visually-hidden"),
        LabelKind::Mark(side) => classes!("mark", pointing(side)),
        LabelKind::Overrun(side) => classes!("mark", "overrun", pointing(side)),
        LabelKind::Tag { is_running } => classes!("tag", is_running.then_some("running")),
    }
}

fn pointing(side: Side) -> Option<&'static str> {
    match side {
        Side::Top => Some("points-up"),
        Side::Bottom => None,
        Side::Left => Some("points-left"),
        Side::Right => Some("points-right"),
    }
}
