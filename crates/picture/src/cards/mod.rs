//! Chooses how each call and object is drawn.

mod indexed;
mod named;
mod node;

use java_protocol::scene::{FrameBox, ObjectBox, SLOTS_A_PAGE, Scene, Shape, Slot};
use text::grouped;

use crate::{
    card::{Card, Form, Label, LabelKind, Paging, Subject},
    geometry::{Point, Rect},
    type_size::{LINE_HEIGHT, SMALL},
};

const PADDING: i32 = 6;

/// Each is at least this wide.
pub(crate) fn frames(scene: &Scene, width: i32) -> Vec<Card> {
    let card = |subject, title: &str, note, slots: &[Slot]| {
        let mut card = Card::new(subject, Form::Fields, title, note);
        card.widen_to(width);
        named::fill(&mut card, slots);
        card
    };
    let call = |(index, frame): (usize, &FrameBox)| {
        let subject = Subject::Call { index, is_running: index + 1 == scene.frames.total };
        let line = frame.line.map(|line| format!("line {line}")).unwrap_or_default();
        let result = frame.result.clone().map(|held| Slot::new("returns".into(), held));
        let result = result.map(|slot| Slot { is_fresh: true, ..slot });
        let slots: Vec<_> = frame.variables.iter().cloned().chain(result).collect();
        let mut card = card(subject, &frame.method, line, &slots);
        if let Some(cell) = card.cells.get_mut(frame.variables.len()) {
            cell.label.kind = LabelKind::Remark;
        }
        card
    };
    let statics = (!scene.statics.is_empty())
        .then(|| card(Subject::Statics, "Static fields", String::new(), &scene.statics));
    statics.into_iter().chain((scene.frames.first..).zip(&scene.frames.items).map(call)).collect()
}

/// It keeps room for at least so many lines of marks.
pub(crate) fn object(object: &ObjectBox, all: &[ObjectBox], room: i32, mark_lines: i32) -> Card {
    let ObjectBox { number, class, shape, slots, omitted, .. } = object;
    let mut card = Card::new(Subject::Object(*number), Form::Fields, class, format!("#{number}"));
    card.mark_lines = mark_lines;
    let corner = Point::new(PADDING, card.bounds.height + 2);
    card.paging = Paging::of(slots, SLOTS_A_PAGE, corner, Paging::LEAST_WIDTH);
    if let Some(Paging { at, .. }) = card.paging {
        card.widen_to(at.right() + PADDING);
        card.bounds.height = at.bottom();
    }
    match shape {
        Shape::Upcoming if slots.total == 0 => remark(&mut card, "at its end"),
        Shape::Row | Shape::Unnumbered | Shape::Map if slots.total == 0 => {
            remark(&mut card, "empty")
        }
        Shape::Fields
            if slots.items.iter().any(|slot| slot.is_link) && node::fits(&slots.items) =>
        {
            node::fill(&mut card, &slots.items);
        }
        Shape::Fields => named::fill(&mut card, &slots.items),
        Shape::Value => named::fill_with_one(&mut card, &slots.items),
        Shape::Map => {
            card.form = Form::Column;
            named::fill(&mut card, &slots.items);
        }
        Shape::Grid => indexed::fill_grid(&mut card, object),
        Shape::Row if holds_sequences(object, all) => indexed::fill_column(&mut card, object),
        Shape::Row | Shape::Unnumbered => indexed::fill_row(&mut card, object, room),
        Shape::Upcoming => {
            remark(&mut card, "still to give");
            indexed::fill_row(&mut card, object, room);
        }
    }
    if *omitted > 0 {
        remark(&mut card, &format!("{} more are not shown.", grouped(omitted)));
    }
    card
}

/// What runs across, as rows and linked lists do, hangs best from a column.
fn holds_sequences(object: &ObjectBox, all: &[ObjectBox]) -> bool {
    let is_sequence = |held: &ObjectBox| {
        held.shape != Shape::Fields && held.shape != Shape::Value
            || node::is_list(&held.slots.items)
    };
    let mut targets = object.slots.items.iter().filter_map(Slot::target);
    object.class.ends_with("[][]")
        || targets.any(|target| all.iter().any(|held| held.number == target && is_sequence(held)))
}

fn remark(card: &mut Card, text: &str) {
    let at = Rect::new(PADDING + 1, card.bounds.height + 3, SMALL.width(text), LINE_HEIGHT);
    card.labels.push(Label::new(text, at, LabelKind::Remark));
    card.widen_to(at.right() + PADDING);
    card.bounds.height = at.bottom() + 2;
}
