//! The method being stepped, in Java, and the real Rust function behind it.

use std::rc::Rc;

use yew::prelude::*;

use super::walk::Run;
use crate::{
    components::parts::{choices, tag},
    loops::{listing::java, source::rust_source},
    text::Keyword,
};

#[derive(Clone, Copy, PartialEq)]
enum Language {
    Java,
    Rust,
}

impl Keyword for Language {
    const CHOICES: &'static [Self] = &[Language::Java, Language::Rust];

    fn keyword(self) -> &'static str {
        match self {
            Language::Java => "Java",
            Language::Rust => "Rust",
        }
    }
}

#[derive(PartialEq, Properties)]
pub struct CodeProps {
    /// Each run with the step to light.
    pub steps: Vec<(Rc<Run>, usize)>,
}

#[component]
pub fn Code(CodeProps { steps }: &CodeProps) -> Html {
    let language = use_state_eq(|| Language::Java);
    let listings: Html = steps
        .iter()
        .map(|(run, at)| {
            let method = run.trace.call.method;
            let lines = match *language {
                Language::Java => java_lines(run, *at),
                Language::Rust => {
                    rust_source(method).lines().map(|text| line(0, tinted(text))).collect()
                }
            };
            tag("pre", method.keyword(), lines)
        })
        .collect();
    let choose = Callback::from({
        let language = language.setter();
        move |chosen| language.set(chosen)
    });
    html! {
        <div class="code">
            { choices("language", "Language", *language, Language::keyword, choose) }
            <section class="listings" aria-label={format!("{} code", language.keyword())}>{ listings }</section>
        </div>
    }
}

/// The indent is real text, so that a copied listing keeps its shape.
fn line(depth: usize, content: Html) -> Html {
    let indent = "    ".repeat(depth);
    html! { <span class="code-line" style={format!("--depth:{depth}")}>{ tag("span", "indent", indent) }{ content }{ "\n" }</span> }
}

fn java_lines(run: &Run, at: usize) -> Html {
    let (current, faulty) = (Some(run.trace.steps[at].part()), run.faulty_part());
    let lines = java(&run.trace.program).into_iter().map(|listed| {
        let spans = listed.spans.iter().map(|span| {
            let class = if span.part.is_some() && span.part == faulty { "faulty" } else { "" };
            tag(if span.part == current { "mark" } else { "span" }, class, tinted(&span.text))
        });
        line(listed.depth, spans.collect())
    });
    lines.collect()
}

/// Picks out comments, strings and keywords, which is all that these short methods need.
fn tinted(code: &str) -> Html {
    const KEYWORDS: [&str; 12] =
        ["public", "void", "int", "String", "for", "while", "if", "pub", "fn", "let", "mut", "in"];
    if code.trim_start().starts_with("//") {
        return tag("span", "comment", code);
    }
    let mut pieces = Vec::new();
    for (index, stretch) in code.split('"').enumerate() {
        if index % 2 == 1 {
            pieces.push(tag("span", "string", format!("\"{stretch}\"")));
            continue;
        }
        for piece in stretch.split_inclusive([' ', '(', ')']) {
            let word = piece.trim_end_matches([' ', '(', ')']);
            match KEYWORDS.contains(&word) {
                true => pieces.extend([tag("span", "keyword", word), piece[word.len()..].into()]),
                false => pieces.push(piece.into()),
            }
            if piece.ends_with('(') {
                pieces.push(html! { <wbr /> });
            }
        }
    }
    pieces.into_iter().collect()
}
