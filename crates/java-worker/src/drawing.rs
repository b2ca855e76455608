//! From the engine's view of a step to the boxes that the page draws.

use std::collections::BTreeMap;

use java::{Contents, Object, ObjectId, Value, Variable, View};
use java_protocol::{
    Focus,
    scene::{FRAMES_A_PAGE, FrameBox, Held, ObjectBox, Page, SLOTS_A_PAGE, Slot},
};

use crate::{build::Build, workings::shortened};

const MOST_OBJECTS: usize = 40;
const LONGEST_TEXT: usize = 60;

/// Objects are numbered as they are first drawn.
#[derive(Default)]
pub(super) struct Numbering(BTreeMap<ObjectId, u32>);

impl Numbering {
    fn of(&mut self, id: ObjectId) -> u32 {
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
        Artist { view, before, focus, numbering, reached }
    }

    pub(super) fn statics(&mut self, build: &Build) -> Vec<Slot> {
        let mut statics = self.view.statics.clone();
        statics.retain(|field| !build.is_callers_field(&field.name));
        self.variables(&statics, self.before.map(|before| &before.statics[..]))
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
                return FrameBox { method: "The call".into(), line: None, variables: Vec::new() };
            }
            let method = frame.method.clone();
            let line = build.line(frame.span).map(|(_, line)| line);
            FrameBox { method, line, variables: self.variables(&frame.variables, earlier) }
        };
        let items = (first..frames.len()).take(FRAMES_A_PAGE).map(draw).collect();
        Page { items, first, total: frames.len() }
    }

    fn variables(&mut self, variables: &[Variable], earlier: Option<&[Variable]>) -> Vec<Slot> {
        let view = self.view;
        let slot = |variable: &Variable| Slot {
            label: variable.name.clone(),
            held: self.held(variable.value),
            is_fresh: earlier.is_some_and(|earlier| {
                !earlier
                    .iter()
                    .any(|old| old.name == variable.name && old.value.is_same(variable.value))
            }),
        };
        variables.iter().filter(|variable| !is_clutter(variable, view)).map(slot).collect()
    }

    /// Call it last: it draws what the variables were found to point to.
    pub(super) fn objects(&mut self) -> Vec<ObjectBox> {
        let mut boxes = Vec::new();
        for index in 0..MOST_OBJECTS {
            let Some(&id) = self.reached.get(index) else { break };
            boxes.extend(self.view.objects.get(&id).map(|object| self.object(id, object)));
        }
        boxes
    }

    fn object(&mut self, id: ObjectId, object: &'v Object) -> ObjectBox {
        let number = self.numbering.of(id);
        let entries = entries(&object.contents);
        let earlier = self
            .before
            .and_then(|before| before.objects.get(&id))
            .map(|old| self::entries(&old.contents));
        let is_fresh = |index: usize| {
            let (label, value) = entries[index];
            let was_there = |old: &(Label, Value)| old.0 == label && old.1.is_same(value);
            // A new key can move the others along.
            earlier.as_ref().is_some_and(|earlier| match label {
                Label::Key(_) => {
                    !earlier.get(index).is_some_and(was_there) && !earlier.iter().any(was_there)
                }
                _ => !earlier.get(index).is_some_and(was_there),
            })
        };
        let asked =
            self.focus.pages.iter().find(|(other, _)| *other == number).map(|&(_, first)| first);
        let shown =
            asked.or_else(|| (0..entries.len()).find(|&index| is_fresh(index))).unwrap_or(0);
        let first = shown.min(entries.len().saturating_sub(1)) / SLOTS_A_PAGE * SLOTS_A_PAGE;
        let slot = |index: usize| Slot {
            label: self.label(entries[index].0),
            held: self.held(entries[index].1),
            is_fresh: is_fresh(index),
        };
        let items = (first..entries.len()).take(SLOTS_A_PAGE).map(slot).collect();
        ObjectBox {
            number,
            class: object.class.clone(),
            is_row: matches!(object.contents, Contents::Array(_) | Contents::Collection(_)),
            slots: Page { items, first, total: entries.len() },
            omitted: object.omitted,
        }
    }

    fn label(&mut self, label: Label) -> String {
        match label {
            Label::Index(index) => index.to_string(),
            Label::Name(name) => name.to_owned(),
            Label::Key(key) => match self.held(key) {
                Held::Plain(text) | Held::Text(text, _) => text,
                Held::Reference(number) => format!("#{number}"),
            },
        }
    }

    fn held(&mut self, value: Value) -> Held {
        let Value::Object(id) = value else { return Held::Plain(value.to_string()) };
        match self.view.objects.get(&id).map(|object| &object.contents) {
            Some(Contents::Boxed(value)) => Held::Plain(value.to_string()),
            Some(Contents::Text(text)) => {
                let start: String = text.chars().take(LONGEST_TEXT + 1).collect();
                Held::Text(shortened(&format!("{start:?}"), LONGEST_TEXT), self.numbering.of(id))
            }
            _ => {
                if self.reached.len() < MOST_OBJECTS && !self.reached.contains(&id) {
                    self.reached.push(id);
                }
                Held::Reference(self.numbering.of(id))
            }
        }
    }
}

/// An `args` or a `this` with nothing in it would only push the student's own objects down.
fn is_clutter(variable: &Variable, view: &View) -> bool {
    let Value::Object(id) = variable.value else { return false };
    let is_empty = |object: &Object| entries(&object.contents).is_empty();
    matches!(&*variable.name, "args" | "this") && view.objects.get(&id).is_some_and(is_empty)
}

fn entries(contents: &Contents) -> Vec<(Label<'_>, Value)> {
    match contents {
        Contents::Array(values) | Contents::Collection(values) => {
            values.iter().enumerate().map(|(index, &value)| (Label::Index(index), value)).collect()
        }
        Contents::Map(pairs) => {
            pairs.iter().map(|&(key, value)| (Label::Key(key), value)).collect()
        }
        Contents::Fields(fields) => {
            fields.iter().map(|field| (Label::Name(&field.name), field.value)).collect()
        }
        Contents::Text(_) | Contents::Boxed(_) => Vec::new(),
    }
}
