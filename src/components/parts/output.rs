//! A program's printed lines, however many there are.

use std::rc::Rc;

use web_sys::Element;
use yew::prelude::*;

use super::{group, heading::CopyButton, tag};

const BLOCK_BYTES: usize = 1024;
/// Past this many blocks, the browser lays out only those in view.
const MOST_BLOCKS_LAID_OUT: usize = 32;

/// Lines joined into blocks, each with its number of lines.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Lines(Vec<(Rc<str>, usize)>);

impl Lines {
    pub fn new<'a>(lines: impl IntoIterator<Item = &'a str>) -> Lines {
        let (mut blocks, mut text, mut count) = (Vec::new(), String::new(), 0);
        let mut lines = lines.into_iter().peekable();
        while let Some(line) = lines.next() {
            text += line;
            text.push('\n');
            count += 1;
            if text.len() >= BLOCK_BYTES || lines.peek().is_none() {
                blocks.push((Rc::from(text.as_str()), std::mem::take(&mut count)));
                text.clear();
            }
        }
        Lines(blocks)
    }

    pub fn of(lines: &[String]) -> Lines {
        Lines::new(lines.iter().map(String::as_str))
    }

    /// The first `count` lines, sharing every whole block.
    pub fn first(&self, mut count: usize) -> Lines {
        let mut blocks = Vec::new();
        for (text, lines) in &self.0 {
            if count < *lines {
                blocks.extend(Lines::new(text.lines().take(count)).0);
                break;
            }
            blocks.push((text.clone(), *lines));
            count -= lines;
        }
        Lines(blocks)
    }
}

#[derive(PartialEq, Properties)]
pub struct OutputProps {
    pub lines: Lines,
    #[prop_or("Output")]
    pub name: &'static str,
    /// Keeps the last line in view.
    #[prop_or_default]
    pub follows: bool,
    /// Has screen readers speak new lines, where nothing else says what happened.
    #[prop_or_default]
    pub is_spoken: bool,
    #[prop_or_default]
    pub children: Html,
}

#[component]
pub fn Output(props: &OutputProps) -> Html {
    let log = use_node_ref();
    use_effect_with((props.lines.clone(), props.follows), {
        let log = log.clone();
        move |(_, follows)| {
            if let Some(log) = log.cast::<Element>() {
                log.set_scroll_top(if *follows { log.scroll_height() } else { 0 });
            }
        }
    });
    let blocks = &props.lines.0;
    let is_long = blocks.len() > MOST_BLOCKS_LAID_OUT;
    let block = |(text, lines): &(Rc<str>, usize)| {
        // A line that is its own element is spoken alone, not with its whole block.
        let content = match props.is_spoken {
            true => text.split_inclusive('\n').map(|line| tag("span", "", line)).collect(),
            false => Html::from(AttrValue::from(text.clone())),
        };
        html! { <div class={is_long.then_some("lazy")} style={format!("--lines:{lines}")}>{ content }</div> }
    };
    let text = Callback::from({
        let lines = props.lines.clone();
        move |()| lines.0.iter().map(|(text, _)| &**text).collect()
    });
    let copy = html! { <CopyButton label="Copy output" icon="copy" {text} /> };
    html! {
        <div class="terminal">
            { group("div", "terminal-bar", [tag("h2", "", props.name), copy]) }
            <div
                ref={log}
                class="log"
                role="log"
                tabindex="0"
                aria-label={props.name}
                aria-live={if props.is_spoken { "polite" } else { "off" }}
            >
                { for blocks.iter().map(block) }
            </div>
            { props.children.clone() }
        </div>
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_first_lines_are_the_same_wherever_the_blocks_end() {
        let lines: Vec<_> =
            (0..2500).map(|n| if n % 7 == 0 { String::new() } else { n.to_string() }).collect();
        let all = Lines::of(&lines);
        for count in [0, 1, all.0[0].1 - 1, all.0[0].1, all.0[0].1 + 1, 2500] {
            assert_eq!(all.first(count), Lines::of(&lines[..count]));
        }
    }
}
