//! The level and upright lanes between the boxes, and the best way along them.

use std::{cmp::Reverse, collections::BinaryHeap};

use crate::geometry::{Point, Rect, Side};

/// How far from each box its lanes run.
const KERB: i32 = 9;
const OUTER_LANE: i32 = 16;
/// Boxes that are this far apart have a lane between them.
pub(crate) const LEAST_GAP: i32 = KERB * 2;

// What each fault is worth, in pixels of length.
const BEND: i32 = 24;
/// A bend so near the end leaves the head no room.
const LAST_BEND: i32 = 50;
const CROSSING: i32 = 30;
/// For each pixel that is shared with an arrow to another object.
const SHARING: i32 = 5;
/// Lanes that are nearer than this look like one.
const LEAST_APART: i32 = 5;

/// In crowded lanes the best way takes long to find, and is hardly better. So for each so many
/// arrows, the search cares more for getting nearer.
const ARROWS_FOR_MORE_HASTE: usize = 8;

/// A point on a side of a box, where an arrow leaves or lands.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Gate {
    pub at: Point,
    pub side: Side,
}

impl Gate {
    pub(crate) fn kerb(self) -> Point {
        self.at.towards(self.side, KERB)
    }
}

/// The stretch of lane from a junction to the next.
#[derive(Clone, Copy, PartialEq)]
enum Stretch {
    Free,
    Blocked,
    /// By an arrow to the object of this number.
    Used(u32),
}

pub(crate) struct Lanes {
    xs: Vec<i32>,
    ys: Vec<i32>,
    /// For each junction, row by row: the stretch down, and the stretch to the right.
    stretches: Vec<[Stretch; 2]>,
    /// What the distance that is left counts for.
    haste: i32,
}

impl Lanes {
    pub(crate) fn between(
        boxes: &[Rect],
        gates: impl Iterator<Item = Gate>,
        arrows: usize,
    ) -> Lanes {
        let rings = boxes.iter().flat_map(|each| [each.grown(KERB), each.grown(OUTER_LANE)]);
        let corners =
            rings.flat_map(|ring| [ring.corner(), Point::new(ring.right(), ring.bottom())]);
        let points: Vec<_> = corners.chain(gates.map(Gate::kerb)).collect();
        let [xs, ys] =
            [|point: &Point| point.x, |point: &Point| point.y].map(|part: fn(&Point) -> i32| {
                let mut lines: Vec<_> = points.iter().map(part).filter(|&line| line > 0).collect();
                lines.sort_unstable();
                lines.dedup();
                lines
            });
        let stretches = vec![[Stretch::Free; 2]; xs.len() * ys.len()];
        let mut lanes =
            Lanes { xs, ys, stretches, haste: (1 + arrows / ARROWS_FOR_MORE_HASTE) as i32 };
        for each in boxes {
            lanes.set(each.grown(KERB), [true, true], Stretch::Blocked);
        }
        lanes
    }

    /// Changes the free stretches that reach inside some bounds: those down, or across, or both.
    fn set(&mut self, bounds: Rect, [down, across]: [bool; 2], to: Stretch) {
        let inside = |lines: &[i32], low, high| {
            lines.partition_point(|&line| line <= low)..lines.partition_point(|&line| line < high)
        };
        let columns = inside(&self.xs, bounds.x, bounds.right());
        let rows = inside(&self.ys, bounds.y, bounds.bottom());
        for row in rows.start.saturating_sub(1)..rows.end {
            for column in columns.start.saturating_sub(1)..columns.end {
                let is_inside = [down && column >= columns.start, across && row >= rows.start];
                for (stretch, is_inside) in
                    self.stretches[row * self.xs.len() + column].iter_mut().zip(is_inside)
                {
                    if is_inside && *stretch == Stretch::Free {
                        *stretch = to;
                    }
                }
            }
        }
    }

    fn junction(&self, at: Point) -> Option<usize> {
        Some(
            self.ys.binary_search(&at.y).ok()? * self.xs.len()
                + self.xs.binary_search(&at.x).ok()?,
        )
    }

    fn point(&self, junction: usize) -> Point {
        Point::new(self.xs[junction % self.xs.len()], self.ys[junction / self.xs.len()])
    }

    /// The next junction towards a side, and the stretch that leads there.
    fn next(&self, from: usize, side: Side) -> Option<(usize, Stretch)> {
        let across = self.xs.len();
        let to = match side {
            Side::Left => from.checked_sub(1).filter(|_| !from.is_multiple_of(across)),
            Side::Right => Some(from + 1).filter(|to| !to.is_multiple_of(across)),
            Side::Top => from.checked_sub(across),
            Side::Bottom => Some(from + across).filter(|&to| to < self.stretches.len()),
        }?;
        let stretch = self.stretches[from.min(to)][usize::from(side.is_sideways())];
        (stretch != Stretch::Blocked).then_some((to, stretch))
    }

    /// Later ways to other objects keep off this one.
    pub(crate) fn take(&mut self, corners: &[Point], target: u32) {
        for pair in corners.windows(2) {
            let corner = Point::new(pair[0].x.min(pair[1].x), pair[0].y.min(pair[1].y));
            let length = pair[0].distance(pair[1]);
            let is_upright = pair[0].x == pair[1].x;
            let band = if is_upright {
                Rect::new(corner.x - LEAST_APART, corner.y, LEAST_APART * 2, length)
            } else {
                Rect::new(corner.x, corner.y - LEAST_APART, length, LEAST_APART * 2)
            };
            self.set(band, [is_upright, !is_upright], Stretch::Used(target));
        }
    }

    /// The best way from an exit to a landing, with its ends and corners. This is A*, in which a
    /// state is a junction and the way that one is heading there.
    pub(crate) fn way(
        &self,
        exits: &[Gate],
        landings: &[Gate],
        target: u32,
    ) -> Option<(Gate, Vec<Point>, Gate)> {
        let state = |junction: usize, heading: Side| junction * 4 + heading as usize;
        let least_left = |at: Point| {
            self.haste * landings.iter().map(|gate| at.distance(gate.kerb())).min().unwrap_or(0)
        };
        let is_another = |stretch| matches!(stretch, Stretch::Used(other) if other != target);
        let mut costs = vec![i32::MAX; self.stretches.len() * 4];
        let mut came_from = vec![usize::MAX; costs.len()];
        let mut is_done = vec![false; costs.len()];
        let mut frontier = BinaryHeap::new();
        for exit in exits {
            let Some(junction) = self.junction(exit.kerb()) else { continue };
            costs[state(junction, exit.side)] = 0;
            frontier.push(Reverse((least_left(exit.kerb()), 0, state(junction, exit.side))));
        }
        let mut best: Option<(i32, usize, Gate)> = None;
        while let Some(Reverse((estimate, behind, here))) = frontier.pop() {
            let (junction, heading, cost) = (here / 4, Side::ALL[here % 4], -behind);
            if best.is_some_and(|(least, ..)| least <= estimate) {
                break;
            }
            if std::mem::replace(&mut is_done[here], true) {
                continue;
            }
            let at = self.point(junction);
            for &landing in landings.iter().filter(|gate| gate.kerb() == at && gate.side != heading)
            {
                let total =
                    cost + if heading == landing.side.opposite() { 0 } else { BEND + LAST_BEND };
                if best.is_none_or(|(least, ..)| total < least) {
                    best = Some((total, here, landing));
                }
            }
            for side in Side::ALL.into_iter().filter(|&side| side != heading.opposite()) {
                let Some((next, stretch)) = self.next(junction, side) else { continue };
                let to = self.point(next);
                let crosses = |junction: usize| {
                    is_another(self.stretches[junction][usize::from(!side.is_sideways())])
                };
                let cost = cost
                    + at.distance(to) * if is_another(stretch) { SHARING } else { 1 }
                    + if side == heading { 0 } else { BEND }
                    + if crosses(next) && !crosses(junction) { CROSSING } else { 0 };
                let there = state(next, side);
                if cost < costs[there] && !is_done[there] {
                    (costs[there], came_from[there]) = (cost, here);
                    // Of two that promise the same, the one that has come further is tried first.
                    frontier.push(Reverse((cost + least_left(to), -cost, there)));
                }
            }
        }
        let (_, last, landing) = best?;
        let earlier = |&state: &usize| Some(came_from[state]).filter(|&state| state != usize::MAX);
        let mut corners = vec![landing.at];
        let mut onward = landing.side.opposite();
        let mut first = last;
        for state in std::iter::successors(Some(last), earlier) {
            if Side::ALL[state % 4] != onward {
                corners.push(self.point(state / 4));
            }
            (first, onward) = (state, Side::ALL[state % 4]);
        }
        let exit =
            Gate { at: self.point(first / 4).towards(onward.opposite(), KERB), side: onward };
        corners.push(exit.at);
        corners.reverse();
        Some((exit, corners, landing))
    }
}
