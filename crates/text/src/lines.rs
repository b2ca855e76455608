//! A program's printed lines, however many there are, in blocks that a page can draw one by one.

use std::rc::Rc;

const BLOCK_BYTES: usize = 16_384;
/// More than a screenful, so that a view of the end has no whole block to lay out.
const TAIL_LINES: usize = 100;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Block {
    /// Each line ends in a line feed.
    pub text: Rc<str>,
    pub lines: usize,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Lines(Vec<Block>);

impl Lines {
    pub fn new(lines: impl IntoIterator<Item = impl AsRef<str>>) -> Lines {
        let mut blocks = Vec::new();
        let mut text = String::new();
        let mut count = 0;
        let mut lines = lines.into_iter().peekable();
        while let Some(line) = lines.next() {
            text += line.as_ref();
            text.push('\n');
            count += 1;
            if text.len() >= BLOCK_BYTES || lines.peek().is_none() {
                blocks.push(Block { text: text.as_str().into(), lines: count });
                text.clear();
                count = 0;
            }
        }
        Lines(blocks)
    }

    pub fn blocks(&self) -> &[Block] {
        &self.0
    }

    pub fn count(&self) -> usize {
        self.0.iter().map(|block| block.lines).sum()
    }

    pub fn text(&self) -> String {
        self.0.iter().map(|block| &*block.text).collect()
    }

    /// The first `count` lines, with the last few cut off into blocks of their own.
    pub fn first(&self, count: usize) -> Lines {
        let tail = count.saturating_sub(TAIL_LINES);
        Lines([self.between(0, tail), self.between(tail, count)].concat())
    }

    /// Whole blocks are shared, not copied.
    fn between(&self, start: usize, end: usize) -> Vec<Block> {
        let mut blocks = Vec::new();
        let mut passed = 0;
        for block in &self.0 {
            let from = start.saturating_sub(passed);
            let to = end.saturating_sub(passed).min(block.lines);
            if (from, to) == (0, block.lines) {
                blocks.push(block.clone());
            } else if from < to {
                blocks.extend(Lines::new(block.text.lines().take(to).skip(from)).0);
            }
            passed += block.lines;
        }
        blocks
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_first_lines_are_the_same_wherever_the_blocks_end() {
        let lines: Vec<_> =
            (0..9000).map(|n| if n % 7 == 0 { String::new() } else { n.to_string() }).collect();
        let all = Lines::new(&lines);
        let edge = all.0[0].lines;
        for count in [0, 1, edge - 1, edge, edge + 1, edge + TAIL_LINES, 9000] {
            assert_eq!(all.first(count).text(), Lines::new(&lines[..count]).text());
        }
    }
}
