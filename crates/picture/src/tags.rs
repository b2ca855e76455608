//! A variable that points to a node or a grid is written over it, which spares the picture a long arrow.

use crate::{
    card::{Card, Form, Label, LabelKind, Link, Subject},
    geometry::Rect,
    lanes::LEAST_GAP,
    type_size::SMALL,
};

const HEIGHT: i32 = 17;
/// From one tag to the next above it, with room for its point.
pub(crate) const PITCH: i32 = HEIGHT + 6;
const MOST_OVER_A_NODE: i32 = 3;

/// A variable that gets a tag loses its arrow. The running call's have first choice.
pub(crate) fn place(frames: &mut [Card], objects: &[Card], headings: &[Label]) -> Vec<Label> {
    let frame_bounds: Vec<_> = frames.iter().map(|frame| frame.bounds).collect();
    let mut tags: Vec<Label> = Vec::new();
    for frame in frames.iter_mut().rev() {
        let is_running = !matches!(frame.subject, Subject::Call { is_running: false, .. });
        for cell in &mut frame.cells {
            let Some(target) = cell.content.target() else { continue };
            let is_target = |card: &&Card| {
                (card.is_node() || card.form == Form::Grid)
                    && card.subject == Subject::Object(target)
            };
            let Some(node) = objects.iter().find(is_target) else { continue };
            let text = cell.label.text.rsplit('.').next().unwrap_or_default();
            let meaning = format!(" points to #{target}");
            if !tags.iter().any(|tag| tag.text == text && tag.meaning == meaning) {
                let is_clear = |at: &Rect| {
                    let others = objects.iter().filter(|other| other.subject != node.subject);
                    let mut boxes =
                        others.map(|other| other.bounds).chain(frame_bounds.iter().copied());
                    // Arrows leave the bottom of a box, and need a lane there.
                    let with_lane =
                        |other: Rect| Rect { height: other.height + LEAST_GAP - 4, ..other };
                    at.x >= 0
                        && at.y >= 0
                        && !boxes.any(|other| with_lane(other).grown(4).overlaps(*at))
                        && !tags.iter().chain(headings).any(|other| other.at.overlaps(at.grown(3)))
                };
                let Some(at) = seats(node, objects, SMALL.width(text) + 10).find(is_clear) else {
                    continue;
                };
                tags.push(Label {
                    text: text.into(),
                    at,
                    kind: LabelKind::Tag { is_running },
                    meaning,
                });
            }
            cell.pointer = None;
        }
    }
    tags
}

/// The places over a node, best first. In a tree they keep to the side away from its parent.
fn seats(node: &Card, objects: &[Card], width: i32) -> impl Iterator<Item = Rect> {
    let bounds = node.bounds;
    let middle = bounds.middle().x;
    let is_parent = |other: &&Card| {
        other.form == Form::TreeNode
            && other.links(Link::Onward).flatten().any(|target| node.shows(target))
    };
    let [on_the_left, on_the_right] = [middle - 10 - width, middle + 10];
    let lefts = match objects.iter().find(is_parent) {
        Some(parent) if parent.bounds.middle().x > middle => {
            vec![on_the_left, on_the_left - width - 4]
        }
        Some(_) => vec![on_the_right, on_the_right + width + 4],
        None if node.form == Form::TreeNode => vec![middle - width - 2, middle + 2],
        None if node.form == Form::Grid => (bounds.x + 4..bounds.right()).step_by(4).collect(),
        None => vec![middle - width / 2],
    };
    let is_over_it = move |x: &i32| (bounds.x..bounds.right()).contains(&(x + width / 2));
    (1..=MOST_OVER_A_NODE).flat_map(move |level| {
        let lefts = lefts.clone().into_iter().filter(is_over_it);
        lefts.map(move |x| Rect::new(x, bounds.y - level * PITCH, width, HEIGHT))
    })
}
