//! The method being stepped, in Java, and the real Rust function behind it.

use rules::loops::{
    Loop,
    listing::java,
    source::rust_source,
    tint::{Tint, tinted},
    walkthrough::Moment,
};
use text::{Keyword, Language};
use yew::prelude::*;

use crate::browser::scroll;

const INDENT: &str = "    ";

#[derive(PartialEq, Properties)]
pub(super) struct CodeProps {
    pub moments: Vec<Moment>,
    pub language: Language,
    /// What lies in the first listing's empty corner.
    pub children: Html,
}

#[component]
pub(super) fn Code(CodeProps { moments, language, children }: &CodeProps) -> Html {
    let listings = use_node_ref();
    use_effect({
        let listings = listings.clone();
        move || scroll::to_show(&listings, "mark")
    });
    html! {
        <section
            ref={listings}
            class="listings"
            tabindex="0"
            aria-label={format!("{} code", language.label())}
        >
            for moment in moments {
                <pre translate="no" data-loop={moment.trace().call.method.keyword()}>
                    if *language == Language::Java {
                        <JavaListing moment={moment.clone()} />
                    } else {
                        <RustListing method={moment.trace().call.method} />
                    }
                </pre>
            }
            { children.clone() }
        </section>
    }
}

#[derive(PartialEq, Properties)]
struct JavaListingProps {
    moment: Moment,
}

#[component]
fn JavaListing(JavaListingProps { moment }: &JavaListingProps) -> Html {
    let current = moment.trace().steps[moment.at].part();
    let faulty = moment.walk.faulty_part();
    let class = |part: Option<usize>| (part.is_some() && part == faulty).then_some("faulty");
    html! {
        for line in java(&moment.trace().program) {
            <IndentedLine depth={line.depth}>
                for span in line.spans {
                    if span.part == Some(current) {
                        <mark class={class(span.part)}><Tinted code={span.text} /></mark>
                    } else {
                        <span class={class(span.part)}><Tinted code={span.text} /></span>
                    }
                }
            </IndentedLine>
        }
    }
}

#[derive(PartialEq, Properties)]
struct RustListingProps {
    method: Loop,
}

#[component]
fn RustListing(&RustListingProps { method }: &RustListingProps) -> Html {
    let source = rust_source(method);
    html! {
        for line in source.lines() {
            <IndentedLine depth={0}><Tinted code={line.to_owned()} /></IndentedLine>
        }
    }
}

#[derive(PartialEq, Properties)]
struct IndentedLineProps {
    depth: usize,
    children: Html,
}

/// The indent and the line end are real text, so that a copied listing keeps its shape.
#[component]
fn IndentedLine(IndentedLineProps { depth, children }: &IndentedLineProps) -> Html {
    html! {
        <span class="code-line" style={format!("--depth:{depth}")}>
            <span class="indent">{ INDENT.repeat(*depth) }</span>
            { children.clone() }
            { "\n" }
        </span>
    }
}

#[derive(PartialEq, Properties)]
struct TintedProps {
    code: AttrValue,
}

#[component]
fn Tinted(TintedProps { code }: &TintedProps) -> Html {
    let class = |tint| match tint {
        Tint::Plain => None,
        Tint::Keyword => Some("keyword"),
        Tint::Literal => Some("string"),
        Tint::Comment => Some("comment"),
    };
    html! {
        for (tint, text) in tinted(code) {
            <span class={class(tint)}>{ &text }</span>
            // A long call may wrap after its opening bracket.
            if text.ends_with('(') {
                <wbr />
            }
        }
    }
}
