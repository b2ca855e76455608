//! Where each box and arrow of a step's picture goes.
//!
//! It is geometry alone. All text is of fixed pitch, so nothing has to be measured in a page, and
//! the page and the saved file are drawn from the same numbers. They are pixels, where the page's
//! type is of its usual size.

mod arrows;
mod call_tree;
mod card;
mod cards;
mod geometry;
mod groups;
mod heap;
mod lanes;
mod svg;
mod tags;
mod tidy;
mod type_size;

pub use arrows::Arrow;
pub use call_tree::CallBox;
pub use card::{Card, Cell, Content, Label, LabelKind, Paging, Subject};
pub use geometry::{Point, Rect, Side};
use heap::Places;
use java_protocol::scene::{FRAMES_A_PAGE, Scene};
pub use svg::path_data;

/// Arrows pass along it.
const MARGIN: i32 = 12;
const HEADING_HEIGHT: i32 = 24;
/// With less room than this, the calls go under the objects and not beside them.
const LEAST_ROOM_FOR_COLUMNS: i32 = 500;
const LEAST_FRAME_WIDTH: i32 = 156;
/// A frame can grow this wide before it pushes the objects along.
const LEAST_ROOM_FOR_CALLS: i32 = 172;
const LEAST_BETWEEN_COLUMNS: i32 = 28;
const BETWEEN_FRAMES: i32 = 8;
const BETWEEN_PARTS: i32 = 22;
/// After a longer jump, nobody remembers where the boxes were.
const FURTHEST_STEP_REMEMBERED: u64 = 150;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Picture {
    pub width: i32,
    pub height: i32,
    pub headings: Vec<Label>,
    /// The static fields, and then the calls from the outermost.
    pub frames: Vec<Card>,
    pub frame_paging: Option<Paging>,
    pub objects: Vec<Card>,
    /// The names of variables, over the nodes and grids that they point to.
    pub tags: Vec<Label>,
    pub calls: Vec<CallBox>,
    pub arrows: Vec<Arrow>,
    step: u64,
    room: i32,
    kept: Kept,
}

/// What the next step's picture starts from, so that its boxes stay where they are.
#[derive(Clone, Debug, Default, PartialEq)]
struct Kept {
    places: Places,
    frame_width: i32,
    heap_height: i32,
    detours: Vec<arrows::Detour>,
}

impl Picture {
    /// It is no wider than the room, unless something in it cannot be folded.
    pub fn of(scene: &Scene, room: i32, last: Option<&Picture>) -> Picture {
        let is_near = |last: &&Picture| {
            last.room == room && last.step.abs_diff(scene.step) <= FURTHEST_STEP_REMEMBERED
        };
        let kept = last.filter(is_near).map(|last| last.kept.clone()).unwrap_or_default();
        let mut picture = Picture { step: scene.step, room, kept, ..Picture::default() };
        let widest = cards::frames(scene, 0).iter().map(|card| card.bounds.width).max();
        let frame_width = widest.unwrap_or(0).max(picture.kept.frame_width).max(LEAST_FRAME_WIDTH);
        picture.kept.frame_width = frame_width;
        picture.frames = cards::frames(scene, frame_width);
        if picture.is_in_columns() {
            picture.lay_out_in_columns(scene);
        } else {
            picture.lay_out_downwards(scene);
        }
        picture.tags = tags::place(&mut picture.frames, &picture.objects, &picture.headings);
        picture.arrows = arrows::draw(&mut picture);
        let corners = picture.obstacles().map(|each| Point::new(each.right(), each.bottom()));
        let far = (corners.chain(picture.arrows.iter().map(Arrow::far_corner)))
            .fold(Point::default(), |far, each| Point::new(far.x.max(each.x), far.y.max(each.y)));
        picture.width = far.x + MARGIN / 2;
        picture.height = far.y + MARGIN;
        picture
    }

    /// Whether the calls are beside the objects, and not under them.
    pub fn is_in_columns(&self) -> bool {
        self.room >= LEAST_ROOM_FOR_COLUMNS
    }

    /// All that an arrow must keep clear of.
    pub fn obstacles(&self) -> impl Iterator<Item = Rect> {
        (self.frames.iter().chain(&self.objects).map(|card| card.bounds))
            .chain(self.headings.iter().chain(&self.tags).map(|label| label.at))
            .chain(self.calls.iter().map(|call| call.at))
            .chain(self.frame_paging.iter().map(|paging| paging.at))
    }

    fn lay_out_in_columns(&mut self, scene: &Scene) {
        let top = self.add_heading("Calls", Point::new(MARGIN, MARGIN / 2));
        self.place_frames(scene, top, 1);
        let calls_room = self.kept.frame_width.max(LEAST_ROOM_FOR_CALLS);
        let mut corner = Point::new(MARGIN + calls_room + LEAST_BETWEEN_COLUMNS, MARGIN / 2);
        if !scene.objects.is_empty() {
            corner.y = self.add_heading("Objects", corner);
        }
        corner.y = self.place_objects(scene, corner);
        if !scene.calls.is_empty() {
            corner.y = self.add_heading("Tree of calls", corner);
            self.place_calls(scene, corner);
        }
    }

    /// The calls come last, since they come and go the most. A recursion that never branches says
    /// less than they do.
    fn lay_out_downwards(&mut self, scene: &Scene) {
        let top = self.place_objects(scene, Point::new(MARGIN, MARGIN));
        let tree_is_first = scene.objects.is_empty() || call_tree::branches(&scene.calls);
        let top =
            if tree_is_first { self.place_calls(scene, Point::new(MARGIN, top)) } else { top };
        let pitch = self.kept.frame_width + lanes::LEAST_GAP;
        let columns = ((self.room - MARGIN * 2 + lanes::LEAST_GAP) / pitch).max(1);
        let top = self.place_frames(scene, top, columns);
        if !tree_is_first {
            self.place_calls(scene, Point::new(MARGIN, top));
        }
    }

    /// Each of these says how far down the next part starts.
    fn add_heading(&mut self, text: &str, at: Point) -> i32 {
        let bounds = Rect::new(at.x, at.y, type_size::LARGE.width(text), HEADING_HEIGHT - 6);
        self.headings.push(Label::new(text, bounds, LabelKind::Heading));
        at.y + HEADING_HEIGHT
    }

    fn place_objects(&mut self, scene: &Scene, corner: Point) -> i32 {
        let room = self.room - MARGIN - corner.x;
        (self.objects, self.kept.places) = heap::lay_out(&scene.objects, room, &self.kept.places);
        let Some(height) = self.objects.iter().map(|card| card.bounds.bottom()).max() else {
            self.kept.heap_height = 0;
            return corner.y;
        };
        for card in &mut self.objects {
            card.bounds = card.bounds.moved(corner);
        }
        // What lies below would bob up and down with each short-lived object.
        const LARGEST_GAP: i32 = 120;
        if !(height..height + LARGEST_GAP).contains(&self.kept.heap_height) {
            self.kept.heap_height = height;
        }
        corner.y + self.kept.heap_height + BETWEEN_PARTS + MARGIN / 2
    }

    fn place_calls(&mut self, scene: &Scene, corner: Point) -> i32 {
        let bottom;
        (self.calls, bottom) =
            call_tree::lay_out(&scene.calls, corner, self.room - MARGIN - corner.x);
        if self.calls.is_empty() { corner.y } else { bottom + BETWEEN_PARTS }
    }

    fn place_frames(&mut self, scene: &Scene, mut top: i32, columns: i32) -> i32 {
        let width = self.kept.frame_width;
        self.frame_paging =
            Paging::of(&scene.frames, FRAMES_A_PAGE, Point::new(MARGIN, top), width);
        if let Some(paging) = &self.frame_paging {
            top = paging.at.bottom() + BETWEEN_FRAMES;
        }
        for line in self.frames.chunks_mut(columns as usize) {
            let mut height = 0;
            for (column, card) in (0..).zip(line) {
                let left = MARGIN + column * (width + lanes::LEAST_GAP);
                card.bounds = card.bounds.moved(Point::new(left, top));
                height = height.max(card.bounds.height);
            }
            top += height + BETWEEN_FRAMES;
        }
        top + BETWEEN_FRAMES
    }
}
