//! Numbered cells in a row, a column or a grid, with the indexes that are at them.

use java_protocol::scene::{IndexMark, ObjectBox, Page, Shape, Slot};

use super::PADDING;
use crate::{
    card::{CELL_HEIGHT, Card, Cell, Content, Form, Label, LabelKind},
    geometry::{Point, Rect, Side},
    type_size::{LINE_HEIGHT, SMALL},
};

const MARK_HEIGHT: i32 = 17;
const MARK_POINT: i32 = 5;
const MARK_LINE: i32 = MARK_HEIGHT + MARK_POINT;
/// Kept beside a grid's rows, so that a short name comes and goes without changing its size.
const LEAST_ROOM_FOR_MARKS: i32 = 24;

/// The cells of one object have one width, so that a swap moves nothing. Neighbours share a border.
fn cell_width<'s>(slots: impl Iterator<Item = &'s Slot>) -> i32 {
    let width = |slot: &Slot| Content::of(&slot.held).width().max(SMALL.width(&slot.label) + 6);
    slots.map(width).max().unwrap_or(0)
}

/// A mark, with the place of its cell in the page.
struct Placed {
    place: i32,
    label: Label,
    /// How far past an end it is: -1, 0 or 1.
    overshoot: i32,
}

/// A mark that has just run off an end stays at that end, points past it, and says what it has
/// come to.
fn placed(marks: &[IndexMark], page: &Page<Slot>, side: Side) -> Vec<Placed> {
    let place = |IndexMark { name, index }: &IndexMark| {
        let nearest = (*index).min(page.total as i32 - 1).max(0);
        let place = nearest - page.first as i32;
        let is_inside = nearest == *index;
        let text = if is_inside { name.clone() } else { format!("{name}={index}") };
        let at = mark_size(&text);
        let kind = match (side.is_sideways(), *index < 0) {
            _ if is_inside => LabelKind::Mark(side),
            (false, true) => LabelKind::Overrun(Side::Left),
            (false, false) => LabelKind::Overrun(Side::Right),
            (true, true) => LabelKind::Overrun(Side::Top),
            (true, false) => LabelKind::Overrun(Side::Bottom),
        };
        let meaning =
            if is_inside { format!(" is at {index}") } else { " is out of bounds".into() };
        let is_shown =
            nearest.abs_diff(*index) <= 1 && (0..page.items.len() as i32).contains(&place);
        is_shown.then(|| Placed {
            place,
            label: Label { text, at, kind, meaning },
            overshoot: index - nearest,
        })
    };
    marks.iter().filter_map(place).collect()
}

fn mark_size(text: &str) -> Rect {
    Rect::new(0, 0, (SMALL.width(text) + 8).max(MARK_HEIGHT), MARK_HEIGHT)
}

fn is_marked(marks: &[Placed], place: i32) -> bool {
    marks.iter().any(|mark| mark.overshoot == 0 && mark.place == place)
}

/// Puts marks side by side on as few lines as will hold them, from 0 down.
fn stacked(card: &mut Card, marks: impl Iterator<Item = (i32, Label)>) -> Vec<Label> {
    let mut stacked: Vec<Label> = Vec::new();
    for (middle, mut label) in marks {
        label.at.x = (middle - label.at.width / 2).max(2);
        while stacked.iter().any(|other| other.at.grown(1).overlaps(label.at)) {
            label.at.y += MARK_LINE;
        }
        card.widen_to(label.at.right() + 2);
        card.mark_lines = card.mark_lines.max(label.at.y / MARK_LINE + 1);
        stacked.push(label);
    }
    stacked
}

/// Marks that point up, under all that the card has so far.
fn hang(card: &mut Card, marks: Vec<Label>) {
    for mut label in marks {
        label.at.y += card.bounds.height + MARK_POINT + 1;
        card.labels.push(label);
    }
    card.bounds.height += card.mark_lines * MARK_LINE;
}

pub(super) fn fill_row(card: &mut Card, object: &ObjectBox, room: i32) {
    card.form = Form::Row;
    let slots = &object.slots.items;
    let width = cell_width(slots.iter());
    let across = match (room - PADDING * 2 - 1) / (width - 1) {
        across @ 10.. if slots.len() > across as usize => across / 10 * 10,
        across => across.max(1),
    };
    // An arrow from one line would have to cross the next, so there the numbers must do.
    let has_arrows =
        slots.len() <= across as usize && slots.iter().any(|slot| slot.target().is_some());
    let marks =
        placed(&object.marks, &object.slots, if has_arrows { Side::Bottom } else { Side::Top });
    let cell_at = |place: i32, top| {
        Rect::new(PADDING + place % across * (width - 1), top, width, CELL_HEIGHT)
    };
    let lines: Vec<_> = (0..slots.len().div_ceil(across as usize) as i32)
        .map(|line| {
            let own = marks.iter().filter(|mark| mark.place / across == line);
            stacked(card, own.map(|mark| (cell_at(mark.place, 0).middle().x, mark.label.clone())))
        })
        .collect();
    for ((line, slots), labels) in (0..).zip(slots.chunks(across as usize)).zip(lines) {
        if has_arrows {
            card.bounds.height += card.mark_lines * MARK_LINE + 2;
            for mut label in labels.iter().cloned() {
                label.at.y = card.bounds.height - MARK_LINE + 1 - label.at.y;
                card.labels.push(label);
            }
        }
        let is_numbered = object.shape == Shape::Row;
        let top = card.bounds.height + if is_numbered { LINE_HEIGHT + 1 } else { 0 };
        for (place, slot) in (line * across..).zip(slots) {
            let at = cell_at(place, top);
            let label_at = Rect { y: top - LINE_HEIGHT, height: LINE_HEIGHT, ..at };
            let kind = if is_numbered { LabelKind::Caption } else { LabelKind::Unseen };
            let cell =
                Cell { is_marked: is_marked(&marks, place), ..Cell::new(slot, at, label_at, kind) };
            card.cells.push(if has_arrows { cell.pointing(&[Side::Bottom]) } else { cell });
            card.widen_to(at.right() + PADDING);
        }
        card.bounds.height = top + CELL_HEIGHT;
        if !has_arrows {
            hang(card, labels);
        }
    }
    card.bounds.height += PADDING;
}

/// The width of the marks that stand in a line beside each place, whichever is the longest.
fn room_beside(marks: &[Placed]) -> i32 {
    let at = |place| marks.iter().filter(move |mark| mark.place == place);
    let width = |own: &Placed| at(own.place).map(|mark| mark.label.at.width + MARK_POINT + 1).sum();
    marks.iter().map(width).max().unwrap_or(0).max(LEAST_ROOM_FOR_MARKS)
}

/// Puts the marks of one place in a line from `left`, level with a cell.
fn line_up(card: &mut Card, marks: &[Placed], place: i32, mut left: i32, level: Rect) {
    for mark in marks.iter().filter(|mark| mark.place == place) {
        let at = mark.label.at.moved(Point::new(left, level.middle().y - MARK_HEIGHT / 2));
        card.labels.push(Label { at, ..mark.label.clone() });
        left = at.right() + MARK_POINT + 1;
    }
}

fn index_width(page: &Page<Slot>) -> i32 {
    page.items.last().map_or(0, |slot| SMALL.width(&slot.label)) + 8
}

pub(super) fn fill_column(card: &mut Card, object: &ObjectBox) {
    card.form = Form::Column;
    let page = &object.slots;
    let marks = placed(&object.marks, page, Side::Right);
    let width = cell_width(page.items.iter()).max(Content::Null.width());
    card.widen_to(PADDING * 2 + room_beside(&marks) + index_width(page) + width);
    card.bounds.height += PADDING;
    for (place, slot) in (0..).zip(&page.items) {
        let at =
            Rect::new(card.bounds.width - PADDING - width, card.bounds.height, width, CELL_HEIGHT);
        let label_at = Rect { x: at.x - index_width(page), width: index_width(page), ..at };
        let cell = Cell::new(slot, at, label_at, LabelKind::Caption).pointing(&[Side::Right]);
        card.cells.push(Cell { is_marked: is_marked(&marks, place), ..cell });
        line_up(card, &marks, place, label_at.x - room_beside(&marks), at);
        card.bounds.height = at.bottom() - 1;
    }
    card.bounds.height += PADDING + 1;
}

pub(super) fn fill_grid(card: &mut Card, object: &ObjectBox) {
    card.form = Form::Grid;
    let page = &object.slots;
    let width = cell_width(object.rows.iter().flat_map(|row| &row.slots.items)).max(34);
    let columns = object.rows.iter().map(|row| row.slots.total as i32).max().unwrap_or(0);
    let left = PADDING / 2 + index_width(page);
    let cell_at =
        |column: i32, top| Rect::new(left + column * (width - 1), top, width, CELL_HEIGHT);
    for column in 0..columns {
        let at = Rect { height: LINE_HEIGHT, ..cell_at(column, card.bounds.height + 1) };
        card.labels.push(Label::new(&column.to_string(), at, LabelKind::Caption));
    }
    card.bounds.height += LINE_HEIGHT + 1;
    let right = cell_at(columns.max(1) - 1, 0).right();
    let mut row_marks = placed(&object.marks, page, Side::Left);
    // There is room to go past an end here, and a longer mark would push the next grid aside.
    for mark in row_marks.iter_mut().filter(|mark| mark.overshoot != 0) {
        mark.label.text.truncate(mark.label.text.find('=').unwrap_or(0));
        mark.label.kind = LabelKind::Overrun(Side::Left);
        mark.label.at = Rect { y: mark.overshoot * MARK_LINE, ..mark_size(&mark.label.text) };
    }
    let mut column_marks: Vec<(i32, Label)> = Vec::new();
    for (place, slot) in (0..).zip(&page.items) {
        let first = cell_at(0, card.bounds.height);
        let number_at = Rect { x: PADDING / 2, width: index_width(page), ..first };
        line_up(card, &row_marks, place, right + MARK_POINT + 1, first);
        card.bounds.height = first.bottom() - 1;
        let Some(row) = object.rows.iter().find(|row| Some(row.number) == slot.target()) else {
            continue;
        };
        card.labels.push(Label::new(&slot.label, number_at, LabelKind::Caption));
        card.rows.push((row.number, first.middle().y));
        let marks = placed(&row.marks, &row.slots, Side::Top);
        for (column, element) in (0..).zip(&row.slots.items) {
            let at = cell_at(column, first.y);
            let mut cell = Cell::new(element, at, at, LabelKind::Unseen);
            cell.label.text = format!("[{}][{column}]", slot.label);
            cell.is_fresh |= slot.is_fresh;
            cell.is_marked = is_marked(&marks, column);
            card.cells.push(cell);
        }
        for mark in marks {
            if column_marks.iter().all(|(_, other)| other.text != mark.label.text) {
                column_marks.push((cell_at(mark.place, 0).middle().x, mark.label));
            }
        }
    }
    card.widen_to(right + room_beside(&row_marks) + PADDING / 2);
    card.mark_lines = card.mark_lines.max(1);
    card.bounds.height += 1;
    let labels = stacked(card, column_marks.into_iter());
    hang(card, labels);
    card.bounds.height += PADDING - 2;
}
