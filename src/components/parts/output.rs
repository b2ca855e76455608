//! A program's printed lines, however many there are.

use text::{Block, Lines};
use yew::prelude::*;

use super::{CopyButton, Glyph};
use crate::browser::scroll;

/// Past this many blocks or lines, the browser lays out only the blocks in view.
const MOST_BLOCKS_LAID_OUT: usize = 3;
const MOST_LINES_LAID_OUT: usize = 500;

#[derive(PartialEq, Properties)]
pub(crate) struct OutputProps {
    pub lines: Lines,
    #[prop_or("Output")]
    pub name: &'static str,
    /// Keeps the last line in view.
    #[prop_or_default]
    pub follows: bool,
    /// Has screen readers speak new lines, where nothing else says what happened.
    #[prop_or_default]
    pub is_spoken: bool,
    /// What stands under the lines.
    #[prop_or_default]
    pub children: Html,
}

#[component]
pub(crate) fn Output(props: &OutputProps) -> Html {
    let &OutputProps { ref lines, name, follows, is_spoken, .. } = props;
    let log = use_node_ref();
    use_effect_with((lines.clone(), follows), {
        let log = log.clone();
        move |_| if follows { scroll::to_end(&log) } else { scroll::to_start(&log) }
    });
    let text = use_callback(lines.clone(), |(), lines| Some(lines.text()));
    let is_long =
        lines.blocks().len() > MOST_BLOCKS_LAID_OUT || lines.count() > MOST_LINES_LAID_OUT;

    html! {
        <div class="terminal">
            <div class="terminal-bar">
                <h2>{ name }</h2>
                <CopyButton label="Copy output" icon={Glyph::Copy} {text} />
            </div>
            <div
                ref={log}
                class="log"
                translate="no"
                role="log"
                tabindex="0"
                aria-label={name}
                aria-live={if is_spoken { "polite" } else { "off" }}
            >
                if let Some((last, earlier)) = lines.blocks().split_last() {
                    // A block that grows gets a new key. Its old element may be in view, and would
                    // lay all of it out.
                    for (index, block) in earlier.iter().enumerate() {
                        <OutputBlock
                            key={format!("{index} {}", block.lines)}
                            block={block.clone()}
                            is_lazy={is_long}
                            {is_spoken}
                        />
                    }
                    <OutputBlock block={last.clone()} is_lazy=false {is_spoken} />
                }
            </div>
            { props.children.clone() }
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct OutputBlockProps {
    block: Block,
    is_lazy: bool,
    is_spoken: bool,
}

#[component]
fn OutputBlock(OutputBlockProps { block, is_lazy, is_spoken }: &OutputBlockProps) -> Html {
    html! {
        <div class={is_lazy.then_some("lazy")} style={format!("--lines:{}", block.lines)}>
            if *is_spoken {
                // A line that is its own element is spoken alone, not with its whole block.
                for line in block.text.split_inclusive('\n') {
                    <span>{ line }</span>
                }
            } else {
                { AttrValue::from(block.text.clone()) }
            }
        </div>
    }
}
