//! A node of a linked list or a tree: its data in a line, with its links at the ends.

use java_protocol::scene::Slot;

use crate::{
    card::{CELL_HEIGHT, Card, Cell, Content, Form, LabelKind, Link},
    geometry::{Rect, Side},
    type_size::{LINE_HEIGHT, SMALL},
};

const PADDING: i32 = 3;
const BRANCH_WIDTH: i32 = 24;
/// With this, a tree of three levels fits a phone.
const LEAST_DATA_WIDTH: i32 = 30;
const MOST_DATA_FIELDS: usize = 3;
const WIDEST_DATA: i32 = 220;
/// The two arrows between the neighbours of a doubly linked list pass at this distance.
const BETWEEN_LINKS: i32 = 10;
/// How the names of links begin that lead back the way that one came.
const BACKWARD_NAMES: [&str; 6] = ["prev", "pred", "parent", "back", "before", "prior"];

/// An object with more in it reads better as a list of fields.
pub(super) fn fits(slots: &[Slot]) -> bool {
    let data = || slots.iter().filter(|slot| !slot.is_link);
    data().count() <= MOST_DATA_FIELDS && data().map(labelled_width).sum::<i32>() <= WIDEST_DATA
}

pub(super) fn is_list(slots: &[Slot]) -> bool {
    links(slots)[1].len() == 1
}

/// Those that lead back, and those that lead on.
fn links(slots: &[Slot]) -> [Vec<&Slot>; 2] {
    let leads_back = |slot: &&Slot| BACKWARD_NAMES.iter().any(|name| slot.label.starts_with(name));
    let (back, onward): (Vec<_>, Vec<_>) =
        slots.iter().filter(|slot| slot.is_link).partition(leads_back);
    if onward.is_empty() { [onward, back] } else { [back, onward] }
}

fn labelled_width(slot: &Slot) -> i32 {
    let content =
        if slot.is_link { SMALL.width("null") + 5 } else { Content::of(&slot.held).least_width() };
    content.max(SMALL.width(&slot.label) + 5).max(LEAST_DATA_WIDTH)
}

pub(super) fn fill(card: &mut Card, slots: &[Slot]) {
    let is_list = is_list(slots);
    card.form = if is_list { Form::ListNode } else { Form::TreeNode };
    let [back, onward] = links(slots);
    let (left, right) = onward.split_at(onward.len() / 2);
    let linking = |way| move |&slot| (slot, Some(way));
    let data = slots.iter().filter(|slot| !slot.is_link).map(|slot| (slot, None));
    let mut line: Vec<(&Slot, Option<Link>)> = left.iter().map(linking(Link::Onward)).collect();
    line.extend(back.iter().map(linking(Link::Back)).chain(data));
    line.extend(right.iter().map(linking(Link::Onward)));

    // Left and right go without saying.
    let is_bare = |link| onward.len() == 2 && link == Some(Link::Onward);
    let width = |&(slot, link): &(&Slot, _)| {
        if is_bare(link) { BRANCH_WIDTH } else { labelled_width(slot) }
    };
    let needed = line.iter().map(|each| width(each) - 1).sum::<i32>() + 1 + PADDING * 2;
    card.widen_to(needed);
    let stretched = line.iter().position(|(_, link)| link.is_none()).unwrap_or(0);
    let top = card.bounds.height + LINE_HEIGHT;
    let mut x = PADDING;
    for (index, each @ &(slot, link)) in line.iter().enumerate() {
        let spare = if index == stretched { card.bounds.width - needed } else { 0 };
        let at = Rect::new(x, top, width(each) + spare, CELL_HEIGHT);
        let label_at = Rect { y: top - LINE_HEIGHT, height: LINE_HEIGHT, ..at };
        let kind = if is_bare(link) { LabelKind::Unseen } else { LabelKind::Caption };
        let exits: &[Side] = match index {
            _ if index + 1 == line.len() => &[Side::Right, Side::Bottom],
            0 => &[Side::Left, Side::Bottom],
            _ => &[Side::Bottom],
        };
        let mut cell = Cell::new(slot, at, label_at, kind).pointing(exits);
        if let Some(pointer) = &mut cell.pointer {
            pointer.link = link;
            if is_list && !back.is_empty() {
                pointer.dot.y += BETWEEN_LINKS / if link == Some(Link::Back) { 2 } else { -2 };
            }
        }
        if is_bare(link) && cell.content == Content::Null {
            cell.content = Content::Stroke;
        }
        card.cells.push(cell);
        x = at.right() - 1;
    }
    card.bounds.height = top + CELL_HEIGHT + PADDING;
}
