//! A program's printed lines, however many there are.

use std::rc::Rc;

use web_sys::Element;
use yew::prelude::*;

use super::{group, heading::CopyButton, tag};

const BLOCK_BYTES: usize = 16_384;
/// Past this many blocks or lines, the browser lays out only the blocks in view.
const MOST_BLOCKS_LAID_OUT: usize = 3;
const MOST_LINES_LAID_OUT: usize = 500;
/// More than a screenful, so that a view of the end has no whole block to lay out.
const TAIL_LINES: usize = 100;

/// Some lines, and how many they are.
type Block = (Rc<str>, usize);

/// Lines joined into blocks.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Lines(Vec<Block>);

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

    /// The first `count` lines, with the last few cut off into blocks of their own.
    pub fn first(&self, count: usize) -> Lines {
        let tail = count.saturating_sub(TAIL_LINES);
        Lines([self.between(0, tail), self.between(tail, count)].concat())
    }

    /// Whole blocks are shared, not copied.
    fn between(&self, start: usize, end: usize) -> Vec<Block> {
        let (mut blocks, mut passed) = (Vec::new(), 0);
        for (text, lines) in &self.0 {
            let (from, to) = (start.saturating_sub(passed), end.saturating_sub(passed).min(*lines));
            if (from, to) == (0, *lines) {
                blocks.push((text.clone(), *lines));
            } else if from < to {
                blocks.extend(Lines::new(text.lines().take(to).skip(from)).0);
            }
            passed += lines;
        }
        blocks
    }

    fn text(&self) -> String {
        self.0.iter().map(|(text, _)| &**text).collect()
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
    let is_long = blocks.len() > MOST_BLOCKS_LAID_OUT
        || blocks.iter().map(|(_, lines)| lines).sum::<usize>() > MOST_LINES_LAID_OUT;
    let block = |(index, (text, lines)): (usize, &Block)| {
        // A line that is its own element is spoken alone, not with its whole block.
        let content = match props.is_spoken {
            true => text.split_inclusive('\n').map(|line| tag("span", "", line)).collect(),
            false => Html::from(AttrValue::from(text.clone())),
        };
        let is_last = index + 1 == blocks.len();
        // An element that was in view must not be handed a whole block, or it would lay that out.
        let key = if is_last { String::new() } else { format!("{index} {lines}") };
        html! { <div {key} class={(is_long && !is_last).then_some("lazy")} style={format!("--lines:{lines}")}>{ content }</div> }
    };
    let text = Callback::from({
        let lines = props.lines.clone();
        move |()| lines.text()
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
                { for blocks.iter().enumerate().map(block) }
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
            (0..9000).map(|n| if n % 7 == 0 { String::new() } else { n.to_string() }).collect();
        let all = Lines::of(&lines);
        for count in
            [0, 1, all.0[0].1 - 1, all.0[0].1, all.0[0].1 + 1, all.0[0].1 + TAIL_LINES, 9000]
        {
            assert_eq!(all.first(count).text(), Lines::of(&lines[..count]).text());
        }
    }
}
