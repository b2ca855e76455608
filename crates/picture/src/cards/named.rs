//! Names down the left, and their values beside them.

use java_protocol::scene::Slot;

use super::{PADDING, remark};
use crate::{
    card::{CELL_HEIGHT, Card, Cell, Content, DOT_ROOM, Form, LabelKind, Pointer, Subject},
    geometry::{Point, Rect, Side},
    type_size::LARGE,
};

/// A long string would make every frame wide, and leave the objects no room.
const LONGEST_LINE_IN_A_FRAME: usize = 14;
const LONGEST_LINE: usize = 28;
const LEAST_VALUE_WIDTH: i32 = 50;

pub(super) fn fill(card: &mut Card, slots: &[Slot]) {
    if slots.is_empty() {
        return;
    }
    let is_object = matches!(card.subject, Subject::Object(_));
    let longest = if is_object { LONGEST_LINE } else { LONGEST_LINE_IN_A_FRAME };
    let content = |slot: &Slot| Content::of(&slot.held).wrapped(longest);
    let width = |slot: &Slot| {
        let dot = if slot.target().is_some() { DOT_ROOM - 4 } else { 0 };
        (content(slot).width() + dot).max(LEAST_VALUE_WIDTH)
    };
    let name_width = |slot: &Slot| LARGE.width(&slot.label).max(24);
    // In a frame each value has a box of its own size, so a long name and a long value can pass.
    let widest = slots.iter().map(width).max().filter(|_| is_object).unwrap_or(0);
    let heading = |slot: &Slot| match &slot.inherited_from {
        Some(class) => format!("from {class}"),
        None => "its own".into(),
    };
    // An enum's name and an exception's message are hardly thought of as inherited.
    let is_heir = slots
        .iter()
        .filter_map(|slot| slot.inherited_from.as_deref())
        .any(|class| !["Enum", "Throwable"].contains(&class));
    let mut tops = Vec::new();
    card.bounds.height += if is_heir { 0 } else { PADDING - 2 };
    for (index, slot) in slots.iter().enumerate() {
        if is_heir && (index == 0 || slots[index - 1].inherited_from != slot.inherited_from) {
            remark(card, &heading(slot));
        }
        card.widen_to(PADDING * 3 + 2 + name_width(slot) + width(slot).max(widest));
        tops.push(card.bounds.height);
        // The entries of a map touch, as in a table.
        card.bounds.height +=
            content(slot).height() + if card.form == Form::Column { -1 } else { 2 };
    }
    card.bounds.height =
        card.bounds.height.max(tops[slots.len() - 1] + CELL_HEIGHT + 2) + PADDING - 2;
    for (slot, top) in slots.iter().zip(tops) {
        let content = content(slot);
        let width = width(slot).max(widest);
        let at = Rect::new(card.bounds.width - PADDING - width, top, width, content.height());
        let name_at = Rect::new(PADDING + 1, top, name_width(slot), CELL_HEIGHT);
        let dot = Point::new(at.right() - DOT_ROOM / 2 - 1, at.middle().y);
        let pointer = Some(Pointer { dot, exits: &[Side::Right], is_alone: false, link: None });
        let mut cell = Cell { content, pointer, ..Cell::new(slot, at, name_at, LabelKind::Name) };
        if is_heir && slot.inherited_from.is_some() {
            cell.label.meaning = format!(", {}", heading(slot));
        }
        card.cells.push(cell);
    }
}

/// A value that is the whole of its object needs no name.
pub(super) fn fill_with_one(card: &mut Card, slots: &[Slot]) {
    let Some(slot) = slots.first() else { return };
    let content = Content::of(&slot.held).wrapped(LONGEST_LINE);
    card.widen_to(content.width() + PADDING * 2);
    let top = card.bounds.height + PADDING - 1;
    let at = Rect::new(PADDING, top, card.bounds.width - PADDING * 2, content.height());
    card.cells.push(Cell { content, ..Cell::new(slot, at, at, LabelKind::Unseen) });
    card.bounds.height = at.bottom() + PADDING;
}
