//! Where the objects go. One that has a place keeps it, and a new one goes near what points to it.

use std::{
    cmp::Reverse,
    collections::{BTreeMap, VecDeque},
};

use java_protocol::scene::ObjectBox;

use crate::{
    card::{Card, Form, Link, TITLE_HEIGHT},
    cards,
    geometry::{Point, Rect},
    groups::{self, Group, ListPlace},
    lanes::LEAST_GAP,
    tags,
    tidy::Tree,
};

const LEAST_ROOM: i32 = 240;
/// The length of an arrow from an object to one beside it, and to one below it.
const REACH: i32 = 38;
const DROP: i32 = 42;
const BETWEEN_NODES: i32 = 32;
/// Two arrows at each fold would be a tangle, so such a list is rather scrolled.
const LEAST_ACROSS_IF_DOUBLY_LINKED: i32 = 8;
const BETWEEN_SIBLINGS: i32 = 20;
/// More than the least gap, so that an object can grow a little and push nothing.
const BETWEEN_STRANGERS: i32 = 26;
/// Up to this many objects that only variables point to stand in one column, for short arrows.
const MOST_IN_A_COLUMN: usize = 6;

/// By each object's number.
pub(crate) type Places = BTreeMap<u32, Place>;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Place {
    /// The corner of its group, or the top of its tree's root.
    anchor: Point,
    /// An object moves once, when another first points to it.
    has_had_holder: bool,
    in_list: Option<ListPlace>,
    mark_lines: i32,
}

/// The cards, from a corner at 0, and their places for the next step.
pub(crate) fn lay_out(objects: &[ObjectBox], room: i32, earlier: &Places) -> (Vec<Card>, Places) {
    let room = room.max(LEAST_ROOM);
    let earlier: Vec<_> =
        objects.iter().map(|object| earlier.get(&object.number).copied()).collect();
    let card = |(object, place): (_, &Option<Place>)| {
        cards::object(object, objects, room, place.map_or(0, |place| place.mark_lines))
    };
    let cards: Vec<_> = objects.iter().zip(&earlier).map(card).collect();
    let in_lists: Vec<_> =
        earlier.iter().map(|place| place.and_then(|place| place.in_list)).collect();
    let groups = groups::find(&cards, &in_lists);
    let (order, holders) = family_order(&cards, &groups);
    let anchors = vec![None; groups.len()];
    let mut board =
        Board { room, cards, groups: &groups, order, holders, earlier, anchors, taken: Vec::new() };
    board.fill();
    let places = board.places(objects);
    (board.cards, places)
}

/// The cell that a group hangs from.
#[derive(Clone, Copy)]
struct Holder {
    group: usize,
    card: usize,
    cell: Rect,
}

/// The groups, each before those that hang from it, and what each hangs from.
fn family_order(cards: &[Card], groups: &[Group]) -> (Vec<usize>, Vec<Option<Holder>>) {
    let mut group_of = vec![0; cards.len()];
    for (index, group) in groups.iter().enumerate() {
        group.members().into_iter().for_each(|card| group_of[card] = index);
    }
    let held_by = |group: usize| {
        let mut held = Vec::new();
        for card in groups[group].members() {
            for cell in &cards[card].cells {
                let target = (cell.content.target())
                    .and_then(|number| cards.iter().position(|card| card.shows(number)));
                let target = target.map(|card| group_of[card]).filter(|&other| other != group);
                held.extend(
                    target.map(|target| (target, Some(Holder { group, card, cell: cell.at }))),
                );
            }
        }
        held
    };
    let held: Vec<_> = (0..groups.len()).map(held_by).collect();
    let is_held = |group: &usize| held.iter().flatten().any(|(target, _)| target == group);
    let mut roots = group_of.clone();
    roots.sort_by_key(is_held);
    // Each hangs from whatever is nearest to a root.
    let mut holders = vec![None; groups.len()];
    let mut is_reached = vec![false; groups.len()];
    roots.retain(|&root| {
        let is_new = !std::mem::replace(&mut is_reached[root], true);
        let mut reached = VecDeque::from_iter(is_new.then_some(root));
        while let Some(group) = reached.pop_front() {
            for &(target, holder) in &held[group] {
                if !std::mem::replace(&mut is_reached[target], true) {
                    holders[target] = holder;
                    reached.push_back(target);
                }
            }
        }
        is_new
    });
    let mut order = Vec::new();
    let mut waiting: Vec<_> = roots.into_iter().rev().collect();
    while let Some(group) = waiting.pop() {
        if !order.contains(&group) {
            order.push(group);
            let hangs_here =
                |&target: &usize| holders[target].is_some_and(|own| own.group == group);
            waiting.extend(held[group].iter().rev().map(|&(target, _)| target).filter(hangs_here));
        }
    }
    (order, holders)
}

struct Board<'b> {
    room: i32,
    cards: Vec<Card>,
    groups: &'b [Group],
    order: Vec<usize>,
    holders: Vec<Option<Holder>>,
    /// For each card.
    earlier: Vec<Option<Place>>,
    /// For each group that has been placed.
    anchors: Vec<Option<Point>>,
    taken: Vec<Rect>,
}

impl Board<'_> {
    fn fill(&mut self) {
        let with_place = |&group: &usize| Some((group, self.kept_anchor(group)?));
        let mut settled: Vec<_> = self.order.iter().filter_map(with_place).collect();
        settled
            .sort_by_key(|&(group, at)| (at.y, Reverse(self.groups[group].members().len()), at.x));
        for (group, anchor) in settled {
            self.place(group, Some(anchor));
        }
        for group in self.order.clone() {
            if self.anchors[group].is_none() {
                self.place(group, None);
            }
        }
    }

    /// What hangs from a column follows the order of its cells, or else their arrows would cross.
    fn column_of(&self, group: usize) -> Option<Holder> {
        self.holders[group].filter(|holder| self.cards[holder.card].form == Form::Column)
    }

    /// Where most of a group's members were.
    fn kept_anchor(&self, group: usize) -> Option<Point> {
        let members = self.groups[group].members().into_iter();
        let places: Vec<_> = members.filter_map(|card| self.earlier[card]).collect();
        let is_adopted =
            self.holders[group].is_some() && !places.iter().any(|place| place.has_had_holder);
        let votes = |anchor: &Point| places.iter().filter(|place| place.anchor == *anchor).count();
        let anchors = places.iter().map(|place| place.anchor);
        let anchor = anchors.max_by_key(|anchor| (votes(anchor), Reverse(anchor.y)));
        anchor.filter(|_| !is_adopted && self.column_of(group).is_none())
    }

    fn place(&mut self, group: usize, kept: Option<Point>) {
        let column = self.column_of(group);
        let left = column.map_or(0, |holder| self.cards[holder.card].bounds.right() + REACH);
        let is_single = matches!(self.groups[group], Group::Single(_));
        let (mut size, headroom) = self.arrange(group, left, kept, column.is_none());
        // A list or a tree keeps the whole width to grow into.
        if !is_single {
            size.width = size.width.max(self.room - left);
        }
        let at = match (kept, self.holders[group]) {
            (Some(kept), _) => {
                let left = if is_single { kept.x.min(self.room - size.width).max(0) } else { 0 };
                self.sunk(size.moved(Point::new(left, kept.y)), LEAST_GAP)
            }
            (None, Some(holder)) if column.is_some() => {
                let first_cell = if is_single { TITLE_HEIGHT / 2 } else { size.height - 17 };
                let holder_top = self.cards[holder.card].bounds.y;
                let level = holder_top + holder.cell.middle().y - first_cell;
                self.sunk(size.moved(Point::new(left, level.max(holder_top))), LEAST_GAP)
            }
            (None, Some(holder)) => self.near(holder, size, headroom),
            (None, None) => {
                let loose = self.holders.iter().filter(|holder| holder.is_none()).count();
                let is_grid = self.cards[self.groups[group].members()[0]].form == Form::Grid;
                if is_grid || loose > MOST_IN_A_COLUMN {
                    self.first_fit(size, BETWEEN_SIBLINGS)
                } else {
                    self.sunk(size, BETWEEN_STRANGERS)
                }
            }
        };
        self.taken.push(at);
        let members = self.groups[group].members();
        for &card in &members {
            self.cards[card].bounds = self.cards[card].bounds.moved(at.corner());
        }
        let is_tree = matches!(self.groups[group], Group::Tree { .. });
        let x = if is_tree { self.cards[members[0]].bounds.middle().x } else { at.x };
        self.anchors[group] = Some(Point::new(x, at.y));
        for other in self.order.clone() {
            if self.column_of(other).is_some_and(|holder| holder.group == group) {
                self.place(other, None);
            }
        }
    }

    /// Beside an object's fields if there is room, and else below it.
    fn near(&self, holder: Holder, size: Rect, headroom: i32) -> Rect {
        let card = &self.cards[holder.card];
        let beside = Point::new(card.bounds.right() + REACH, card.bounds.y);
        if card.form == Form::Fields && beside.x + size.width <= self.room {
            return self.sunk(size.moved(beside), BETWEEN_SIBLINGS);
        }
        let abreast = if card.form == Form::Fields { 1 } else { 2 };
        let left =
            if card.bounds.x + size.width * abreast <= self.room { card.bounds.x } else { 0 };
        // Its arrows fan out in this, and marks that come later can grow into it.
        let fan = if card.form == Form::Row && card.mark_lines == 0 { tags::PITCH } else { 0 };
        let below = Point::new(left, card.bounds.bottom() + (DROP + fan - headroom).max(LEAST_GAP));
        self.first_fit(size.moved(below), BETWEEN_SIBLINGS)
    }

    fn obstacle(&self, bounds: Rect, gap: i32) -> Option<&Rect> {
        self.taken.iter().find(|taken| taken.grown(gap).overlaps(bounds))
    }

    /// Moved down until it is clear.
    fn sunk(&self, mut bounds: Rect, gap: i32) -> Rect {
        while let Some(taken) = self.obstacle(bounds, gap) {
            bounds.y = taken.bottom() + gap;
        }
        bounds
    }

    /// The highest clear place that is no higher and no further left.
    fn first_fit(&self, bounds: Rect, gap: i32) -> Rect {
        let lefts = self.taken.iter().map(|taken| taken.right() + gap);
        let lefts = lefts.filter(|&x| x > bounds.x && x + bounds.width <= self.room);
        let places = lefts.map(|x| self.sunk(Rect { x, ..bounds }, gap));
        places.chain([self.sunk(bounds, gap)]).min_by_key(|at| (at.y, at.x)).unwrap_or(bounds)
    }

    /// Places a group's cards from a corner at 0. Gives its size, and how much of that is for tags.
    fn arrange(
        &mut self,
        group: usize,
        left: i32,
        kept: Option<Point>,
        has_headroom: bool,
    ) -> (Rect, i32) {
        let members = self.groups[group].members();
        let sizes = || members.iter().map(|&card| self.cards[card].bounds);
        let width = sizes().map(|size| size.width).max().unwrap_or(0);
        let height = sizes().map(|size| size.height).max().unwrap_or(0);
        let room = self.room - left;
        let headroom = match &self.groups[group] {
            Group::List(_) if has_headroom => tags::PITCH * 2,
            Group::Tree { .. } if has_headroom => tags::PITCH,
            Group::Single(card) if has_headroom && self.cards[*card].form == Form::Grid => {
                tags::PITCH
            }
            _ => 0,
        };
        let is_doubly_linked = self.cards[members[0]].links(Link::Back).next().is_some();
        let mut put = |card: usize, x, y| {
            self.cards[card].bounds = self.cards[card].bounds.moved(Point::new(x, headroom + y));
        };
        match &self.groups[group] {
            Group::Single(card) => put(*card, 0, 0),
            Group::List(places) => {
                let least = if is_doubly_linked { LEAST_ACROSS_IF_DOUBLY_LINKED } else { 2 };
                let across = ((room + LEAST_GAP) / (width + LEAST_GAP)).max(least);
                let gap = ((room - across * width) / (across - 1)).clamp(LEAST_GAP, BETWEEN_NODES);
                for (place, &card) in (0..).zip(places) {
                    let x = place % across * (width + gap);
                    let y = place / across * (height + tags::PITCH * 2 + LEAST_GAP);
                    card.into_iter().for_each(|card| put(card, x, y));
                }
            }
            Group::Tree { children, .. } => {
                let widths = vec![width; children.len()];
                let tree = Tree { widths: &widths, children, gap: 6 };
                let seats = tree.seats(members[0]);
                let (least, most) = tree.extent(&seats);
                let root = kept.map_or(room / 2, |kept| kept.x).min(room - most).max(-least);
                for seat in seats {
                    put(seat.node, root + seat.middle - width / 2, seat.depth * (height + DROP));
                }
                for &card in &members {
                    self.cards[card].bounds.x += (width - self.cards[card].bounds.width) / 2;
                }
            }
        }
        let placed = || members.iter().map(|&card| self.cards[card].bounds);
        let right = placed().map(Rect::right).max().unwrap_or(0);
        (Rect::new(0, 0, right, placed().map(Rect::bottom).max().unwrap_or(0)), headroom)
    }

    fn places(&self, objects: &[ObjectBox]) -> Places {
        let mut places = Places::new();
        for (index, group) in self.groups.iter().enumerate() {
            for card in group.members() {
                let place = match group {
                    Group::List(nodes) if self.column_of(index).is_none() => {
                        nodes.iter().position(|&node| node == Some(card))
                    }
                    _ => None,
                };
                let had_holder = self.earlier[card].is_some_and(|place| place.has_had_holder);
                let place = Place {
                    anchor: self.anchors[index].unwrap_or_default(),
                    has_had_holder: had_holder || self.holders[index].is_some(),
                    in_list: place.map(|place| ListPlace { list: index, place }),
                    mark_lines: self.cards[card].mark_lines,
                };
                places.insert(objects[card].number, place);
            }
        }
        places
    }
}
