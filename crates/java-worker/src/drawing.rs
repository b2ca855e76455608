//! From the engine's view of a step to the boxes that the page draws.

use std::collections::{BTreeMap, BTreeSet};

use java::{Contents, Object, ObjectId, Value, Variable, View};
use java_protocol::{
    Focus,
    scene::{FRAMES_A_PAGE, FrameBox, Held, IndexMark, ObjectBox, Page, SLOTS_A_PAGE, Shape, Slot},
};

use crate::{
    build::Build,
    workings::{shortened, title},
};

const MOST_OBJECTS: usize = 40;
const LONGEST_TEXT: usize = 60;

/// Objects are numbered as they are first drawn.
#[derive(Default)]
pub(super) struct Numbering(BTreeMap<ObjectId, u32>);

impl Numbering {
    pub(super) fn of(&mut self, id: ObjectId) -> u32 {
        let next = self.0.len() as u32 + 1;
        *self.0.entry(id).or_insert(next)
    }
}

/// What tells a slot from its neighbours.
#[derive(Clone, Copy, PartialEq)]
enum Label<'v> {
    Index(usize),
    Name(&'v str),
    Key(Value),
}

pub(super) struct Artist<'v> {
    view: &'v View,
    before: Option<&'v View>,
    focus: &'v Focus,
    numbering: &'v mut Numbering,
    /// The objects that the slots so far point to, nearest first.
    reached: Vec<ObjectId>,
    /// Those that are drawn as the rows of a grid.
    rows: BTreeSet<ObjectId>,
}

impl<'v> Artist<'v> {
    pub(super) fn new(
        view: &'v View,
        before: Option<&'v View>,
        focus: &'v Focus,
        numbering: &'v mut Numbering,
    ) -> Self {
        let chosen = focus
            .object
            .and_then(|wanted| numbering.0.iter().find(|(_, number)| **number == wanted));
        let reached = chosen.map(|(&id, _)| id).into_iter().collect();
        Artist { view, before, focus, numbering, reached, rows: BTreeSet::new() }
    }

    pub(super) fn statics(&mut self, build: &Build) -> Vec<Slot> {
        let mut statics = self.view.statics.clone();
        statics.retain(|field| !field.is_constant && !build.is_callers_field(&field.name));
        self.variables(&statics, self.before.map(|before| &before.statics[..]))
    }

    /// An enum's are left out, since their names say all.
    pub(super) fn constants(&mut self, build: &Build) -> Vec<Slot> {
        let mut constants = self.view.statics.clone();
        constants.retain(|field| {
            field.is_constant
                && !build.is_callers_field(&field.name)
                && !object_of(field.value, self.view).is_some_and(|object| object.is_enum_constant)
        });
        self.variables(&constants, None)
    }

    pub(super) fn frames(&mut self, build: &Build) -> Page<FrameBox> {
        let undrawn = build.undrawn_frames(&self.view.frames);
        let frames = &self.view.frames[undrawn..];
        let last_page = frames.len().saturating_sub(FRAMES_A_PAGE);
        let first = self.focus.first_frame.unwrap_or(last_page).min(last_page);
        let draw = |index: usize| {
            let frame = &frames[index];
            let earlier = self.before.map(|before| {
                let same_call =
                    before.frames.get(undrawn + index).filter(|other| other.method == frame.method);
                same_call.map_or(&[][..], |other| &other.variables)
            });
            if build.is_caller(frame) {
                return FrameBox { method: "The call".into(), ..FrameBox::default() };
            }
            let result = self.view.result.filter(|_| index + 1 == frames.len());
            FrameBox {
                method: title(frame),
                line: build.line(frame.span).map(|(_, line)| line),
                variables: self.variables(&frame.variables, earlier),
                result: result.map(|result| self.held(result)),
            }
        };
        let items = (first..frames.len()).take(FRAMES_A_PAGE).map(draw).collect();
        Page { items, first, total: frames.len() }
    }

    /// What the step gives back, in words.
    pub(super) fn result(&mut self) -> Option<String> {
        self.view.result.map(|result| self.written(result))
    }

    fn variables(&mut self, variables: &[Variable], earlier: Option<&[Variable]>) -> Vec<Slot> {
        let view = self.view;
        let slot = |variable: &Variable| Slot {
            is_fresh: earlier.is_some_and(|earlier| {
                !earlier
                    .iter()
                    .any(|old| old.name == variable.name && old.value.is_same(variable.value))
            }),
            ..Slot::new(variable.name.clone(), self.held(variable.value))
        };
        variables.iter().filter(|variable| !is_clutter(variable, view)).map(slot).collect()
    }

    /// Call it last: it draws what the variables were found to point to.
    pub(super) fn objects(&mut self) -> Vec<ObjectBox> {
        let mut boxes = Vec::new();
        for index in 0..MOST_OBJECTS {
            let Some(&id) = self.reached.get(index) else { break };
            if !self.rows.contains(&id) {
                boxes.extend(self.object(id));
            }
        }
        // A variable may have led to a row before anything led to its grid.
        let rows: Vec<_> = self.rows.iter().map(|&row| self.numbering.of(row)).collect();
        boxes.retain(|object| !rows.contains(&object.number));
        boxes
    }

    fn object(&mut self, id: ObjectId) -> Option<ObjectBox> {
        let object = self.view.objects.get(&id)?;
        let marks = self.marks(id);
        let shape = match &object.contents {
            Contents::Array(rows) if is_grid(rows, self.view) => Shape::Grid,
            Contents::Collection(_) if !has_indexes(&object.class) => Shape::Unnumbered,
            Contents::Array(_) | Contents::Collection(_) => Shape::Row,
            Contents::Text(_) if marks.is_some() => Shape::Row,
            Contents::Text(_) | Contents::Written(_) | Contents::Boxed(_) => Shape::Value,
            Contents::Upcoming(_) => Shape::Upcoming,
            Contents::Map(_) => Shape::Map,
            Contents::Fields(_) => Shape::Fields,
        };
        let entries = entries(&object.contents);
        let marks = marks.unwrap_or_else(|| Vec::from_iter(way_out(&object.class, entries.len())));
        let earlier = self.before.and_then(|before| before.objects.get(&id));
        let number = self.numbering.of(id);
        let mut rows = Vec::new();
        let slots = if shape == Shape::Value {
            let is_fresh = earlier.is_some_and(|earlier| earlier.contents != object.contents);
            let slot = Slot { is_fresh, ..Slot::new("value".into(), whole(&object.contents)) };
            Page { items: vec![slot], first: 0, total: 1 }
        } else {
            let earlier = earlier.filter(|_| shape != Shape::Upcoming);
            let earlier = earlier.map(|old| self::entries(&old.contents));
            let is_fresh =
                |index| earlier.as_ref().is_some_and(|old| has_changed(&entries, old, index));
            let asked = self.focus.pages.iter().find(|(other, _)| *other == number);
            let shown = (asked.map(|&(_, first)| first))
                .or_else(|| (0..entries.len()).find(|&index| is_fresh(index)))
                .or_else(|| marks.first()?.index.try_into().ok())
                .unwrap_or(0);
            let first = shown.min(entries.len().saturating_sub(1)) / SLOTS_A_PAGE * SLOTS_A_PAGE;
            let slot = |index: usize| {
                let (label, value) = entries[index];
                if let (Shape::Grid, Value::Object(row)) = (shape, value) {
                    self.rows.insert(row);
                    rows.extend(self.object(row));
                }
                let field = match &object.contents {
                    Contents::Fields(fields) => fields.get(index),
                    _ => None,
                };
                Slot {
                    label: self.label(label),
                    held: self.held(value),
                    is_fresh: is_fresh(index),
                    inherited_from: field.and_then(|field| field.inherited_from.clone()),
                    is_link: field.is_some_and(|field| field.is_link),
                }
            };
            let items = (first..entries.len()).take(SLOTS_A_PAGE).map(slot).collect();
            Page { items, first, total: entries.len() }
        };
        let class = object.class.clone();
        Some(ObjectBox { number, class, shape, slots, rows, marks, omitted: object.omitted })
    }

    /// Those of the innermost call that indexes the object, if any does.
    fn marks(&self, id: ObjectId) -> Option<Vec<IndexMark>> {
        let mut frames = self.view.frames.iter().rev();
        let frame = frames.find(|frame| frame.indexes.iter().any(|index| index.object == id))?;
        let mut marks = Vec::new();
        for index in frame.indexes.iter().filter(|index| index.object == id) {
            let mark = index.variable.clone().map(|(name, index)| IndexMark { name, index });
            marks.extend(mark.filter(|mark| !marks.contains(mark)));
        }
        Some(marks)
    }

    fn label(&mut self, label: Label) -> String {
        match label {
            Label::Index(index) => index.to_string(),
            Label::Name(name) => name.to_owned(),
            Label::Key(key) => self.written(key),
        }
    }

    fn written(&mut self, value: Value) -> String {
        match self.held(value) {
            Held::Plain(text) | Held::Text(text, _) => text,
            Held::Reference(number) => format!("#{number}"),
        }
    }

    fn held(&mut self, value: Value) -> Held {
        let Value::Object(id) = value else { return Held::Plain(value.to_string()) };
        match self.view.objects.get(&id) {
            Some(Object { contents: Contents::Boxed(value), .. }) => Held::Plain(value.to_string()),
            Some(Object { contents: Contents::Text(text), class, .. }) if class == "String" => {
                // It is spelled out as well, so that a place in it can be marked.
                if self.marks(id).is_some() {
                    self.reach(id);
                }
                Held::Text(quoted(text), self.numbering.of(id))
            }
            Some(object) if let Some(name) = name_of_bare_constant(object, self.view) => {
                Held::Plain(name.into())
            }
            _ => {
                self.reach(id);
                Held::Reference(self.numbering.of(id))
            }
        }
    }

    fn reach(&mut self, id: ObjectId) {
        let is_new = !self.reached.contains(&id) && !self.rows.contains(&id);
        if is_new && self.reached.len() < MOST_OBJECTS {
            self.reached.push(id);
        }
    }
}

fn has_indexes(collection: &str) -> bool {
    !["Set", "Deque", "Queue"].iter().any(|ending| collection.ends_with(ending))
}

/// Where a stack or a queue gives its next element.
fn way_out(class: &str, length: usize) -> Option<IndexMark> {
    let last = length.checked_sub(1)?;
    let (name, index) = match class {
        "Stack" => ("top", last),
        "ArrayDeque" | "PriorityQueue" => ("head", 0),
        _ => return None,
    };
    Some(IndexMark { name: name.into(), index: index as i32 })
}

fn object_of(value: Value, view: &View) -> Option<&Object> {
    let Value::Object(id) = value else { return None };
    view.objects.get(&id)
}

fn quoted(text: &str) -> String {
    let start: String = text.chars().take(LONGEST_TEXT + 1).collect();
    shortened(&format!("{start:?}"), LONGEST_TEXT)
}

fn whole(contents: &Contents) -> Held {
    Held::Plain(match contents {
        Contents::Text(text) => quoted(text),
        Contents::Written(text) => shortened(text, LONGEST_TEXT),
        Contents::Boxed(value) => value.to_string(),
        _ => String::new(),
    })
}

/// An enum's constant with no field of its own needs no box.
fn name_of_bare_constant<'v>(object: &Object, view: &'v View) -> Option<&'v str> {
    let Contents::Fields(fields) = &object.contents else { return None };
    let [name] = &fields[..] else { return None };
    match &object_of(name.value, view)?.contents {
        Contents::Text(name) if object.is_enum_constant => Some(name),
        _ => None,
    }
}

/// Whether an array's elements are short arrays that no other object or element holds. In a grid, a
/// null row would look like a null cell, and an empty one like nothing.
fn is_grid(elements: &[Value], view: &View) -> bool {
    let is_row = |object: &Object| {
        matches!(&object.contents, Contents::Array(cells) if (1..=SLOTS_A_PAGE).contains(&cells.len()))
            && !object.class.ends_with("[][]")
    };
    let mut rows = BTreeSet::new();
    for &element in elements {
        match element {
            Value::Object(id) if view.objects.get(&id).is_some_and(is_row) && rows.insert(id) => {}
            _ => return false,
        }
    }
    let all_held = view.objects.values().flat_map(|object| entries(&object.contents));
    let holders =
        all_held.filter(|(_, held)| matches!(held, Value::Object(id) if rows.contains(id)));
    !rows.is_empty() && holders.count() == rows.len()
}

fn has_changed(entries: &[(Label, Value)], earlier: &[(Label, Value)], index: usize) -> bool {
    let (label, value) = entries[index];
    let is_it = |old: &(Label, Value)| old.0 == label && old.1.is_same(value);
    // A new key can move the others along.
    let has_moved = || matches!(label, Label::Key(_)) && earlier.iter().any(is_it);
    !earlier.get(index).is_some_and(is_it) && !has_moved()
}

/// An `args` or a `this` with nothing in it would only push the student's own objects down.
fn is_clutter(variable: &Variable, view: &View) -> bool {
    let is_empty = |object: &Object| entries(&object.contents).is_empty();
    matches!(&*variable.name, "args" | "this")
        && object_of(variable.value, view)
            .is_some_and(|object| object.class != "String" && is_empty(object))
}

fn entries(contents: &Contents) -> Vec<(Label<'_>, Value)> {
    let numbered = |(index, value)| (Label::Index(index), value);
    match contents {
        Contents::Array(values) | Contents::Collection(values) | Contents::Upcoming(values) => {
            values.iter().copied().enumerate().map(numbered).collect()
        }
        Contents::Text(text) => {
            text.encode_utf16().map(Value::Char).enumerate().map(numbered).collect()
        }
        Contents::Map(pairs) => {
            pairs.iter().map(|&(key, value)| (Label::Key(key), value)).collect()
        }
        Contents::Fields(fields) => {
            fields.iter().map(|field| (Label::Name(&field.name), field.value)).collect()
        }
        Contents::Written(_) | Contents::Boxed(_) => Vec::new(),
    }
}
