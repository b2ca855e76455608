//! A task, drawn from its Markdown.

use yew::prelude::*;

use crate::workshop::markdown::{Kind, Node, parse};

#[derive(PartialEq, Properties)]
pub(super) struct MarkdownProps {
    pub text: AttrValue,
}

#[component]
pub(super) fn Markdown(MarkdownProps { text }: &MarkdownProps) -> Html {
    html! { <div class="markdown">{ drawn(parse(text)) }</div> }
}

fn drawn(nodes: Vec<Node>) -> Html {
    let one = |node| match node {
        Node::Text(text) => html! { { text } },
        Node::Element(kind, inside) => element(kind, drawn(inside)),
    };
    nodes.into_iter().map(one).collect()
}

fn element(kind: Kind, inside: Html) -> Html {
    match kind {
        Kind::Plain(name @ ("br" | "hr")) => html! { <@{name} /> },
        Kind::Plain(name) => html! { <@{name}>{ inside }</@> },
        Kind::Code => html! { <code translate="no">{ inside }</code> },
        Kind::CodeBlock => html! { <pre translate="no" tabindex="0"><code>{ inside }</code></pre> },
        Kind::Table => html! { <table tabindex="0"><tbody>{ inside }</tbody></table> },
        Kind::NumberedList(first) => html! { <ol start={first.to_string()}>{ inside }</ol> },
        Kind::Link(href) => {
            html! { <a {href} target="_blank" rel="noopener noreferrer">{ inside }</a> }
        }
        Kind::Hint => html! { <details><summary>{ "Hint" }</summary>{ inside }</details> },
        Kind::Picture => html! { <span class="picture">{ "Picture not shown: " }{ inside }</span> },
    }
}
