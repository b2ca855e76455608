//! The arrows from references to objects. One goes directly if nothing is in the way, and else
//! along the lanes between the boxes.

use crate::{
    Picture,
    card::{CELL_HEIGHT, Card, Content, Form, Link, Pointer, Subject, TITLE_HEIGHT},
    geometry::{Fine, Point, Rect, Side, between, curve},
    lanes::{Gate, Lanes},
};

const HEAD_LENGTH: f32 = 8.0;
const HEAD_HALF_WIDTH: f32 = 3.6;
const CORNER_RADIUS: i32 = 9;
/// The least that a direct arrow can go forwards and still bend well.
const LEAST_LEAD: i32 = 16;
/// How near an object's corner an arrow may land.
const INSET: i32 = 16;

#[derive(Clone, Debug, PartialEq)]
pub struct Arrow {
    /// From the dot to the tip.
    pub points: Vec<Fine>,
    pub source: Subject,
    pub target: u32,
    pub is_fresh: bool,
    /// Whether it leaves a call that waits for another, or leads back up a tree.
    pub is_faint: bool,
}

impl Arrow {
    pub const DOT_RADIUS: f32 = 3.5;

    /// The three corners of its head.
    pub fn head(&self) -> [Fine; 3] {
        let [tip_x, tip_y] = self.points[self.points.len() - 1];
        let from_tip = |&[x, y]: &Fine| [x - tip_x, y - tip_y];
        let back = self.points.iter().rev().map(from_tip).find(|[x, y]| x.hypot(*y) >= HEAD_LENGTH);
        let [x, y] = back.unwrap_or([-1.0, 0.0]);
        let [x, y] = [x, y].map(|part| part / x.hypot(y));
        let barb =
            |aside: f32| [tip_x + x * HEAD_LENGTH - y * aside, tip_y + y * HEAD_LENGTH + x * aside];
        [barb(HEAD_HALF_WIDTH), [tip_x, tip_y], barb(-HEAD_HALF_WIDTH)]
    }

    pub(crate) fn far_corner(&self) -> Point {
        let far =
            |axis: usize| self.points.iter().map(|point| point[axis] as i32).max().unwrap_or(0);
        Point::new(far(0), far(1))
    }
}

/// The way of an arrow that had to go round, which it takes again for as long as it is clear.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Detour {
    exit: Gate,
    landing: Gate,
    /// With both of its ends.
    corners: Vec<Point>,
}

impl Detour {
    fn serves(&self, arrow: &Wanted, obstacles: &[Rect]) -> bool {
        let inner = self.corners[1..self.corners.len() - 1].iter().copied();
        let lane =
            || [self.exit.kerb()].into_iter().chain(inner.clone()).chain([self.landing.kerb()]);
        let is_met = |obstacle: &Rect| {
            lane()
                .zip(lane().skip(1))
                .any(|(from, to)| obstacle.grown(6).is_met_by(from.fine(), to.fine()))
        };
        arrow.exits.contains(&self.exit)
            && arrow.landings.contains(&self.landing)
            && !obstacles.iter().any(is_met)
    }
}

/// An arrow, which has points once it has found its way.
struct Wanted {
    /// Places among the frames and objects together, and among the card's cells.
    card: usize,
    cell: usize,
    target: u32,
    dot: Point,
    exits: Vec<Gate>,
    landings: Vec<Gate>,
    points: Option<Vec<Fine>>,
}

/// Gives each cell that gets an arrow its dot.
pub(crate) fn draw(picture: &mut Picture) -> Vec<Arrow> {
    let obstacles: Vec<_> = picture.obstacles().collect();
    let mut wanted = Vec::new();
    for (card_index, card) in picture.frames.iter().chain(&picture.objects).enumerate() {
        for (cell_index, cell) in card.cells.iter().enumerate() {
            let Some((pointer, number)) = cell.pointer.zip(cell.content.target()) else { continue };
            let Some(target) = picture.objects.iter().find(|card| card.shows(number)) else {
                continue;
            };
            let dot = pointer.dot.moved(card.bounds.corner());
            let exit = |&side: &Side| Gate { at: card.bounds.edge(side, dot), side };
            let mut arrow = Wanted {
                card: card_index,
                cell: cell_index,
                target: number,
                dot,
                exits: pointer.exits.iter().map(exit).collect(),
                landings: landings(target, number, dot),
                points: None,
            };
            let others =
                obstacles.iter().filter(|&&other| other != card.bounds && other != target.bounds);
            let others: Vec<_> = others.map(|other| other.grown(3)).collect();
            arrow.points = branch(card, pointer, target)
                .into_iter()
                .chain(sweeps(&arrow))
                .find(|points| is_clear(points, &others));
            wanted.push(arrow);
        }
    }
    picture.kept.detours = go_round(&mut wanted, &obstacles, &picture.kept.detours);

    let mut cards: Vec<_> = picture.frames.iter_mut().chain(&mut picture.objects).collect();
    let finished = |arrow: Wanted| {
        let points = arrow.points?;
        let card = &mut cards[arrow.card];
        let cell = &mut card.cells[arrow.cell];
        let pointer = cell.pointer?;
        let is_faint = matches!(card.subject, Subject::Call { is_running: false, .. })
            || (card.form == Form::TreeNode && pointer.link == Some(Link::Back));
        let with_dot = if pointer.is_alone { Content::Dot } else { Content::ReferenceAndDot };
        cell.content = with_dot(arrow.target);
        Some(Arrow {
            points,
            source: card.subject,
            target: arrow.target,
            is_fresh: cell.is_fresh,
            is_faint,
        })
    };
    wanted.into_iter().filter_map(finished).collect()
}

/// Where an arrow from a dot may end, on each side of its object.
fn landings(target: &Card, number: u32, dot: Point) -> Vec<Gate> {
    let bounds = target.bounds;
    let gate = |side, x, y| Gate { at: bounds.edge(side, Point::new(x, y)), side };
    if let Some(&(_, level)) = target.rows.iter().find(|row| row.0 == number) {
        return [Side::Left, Side::Right].map(|side| gate(side, 0, bounds.y + level)).into();
    }
    let title = bounds.y + TITLE_HEIGHT / 2;
    let is_level = (bounds.y + TITLE_HEIGHT..bounds.bottom() - 6).contains(&dot.y);
    let left = if is_level && target.is_node() { dot.y } else { title };
    // An arrow that left its own node by the right would meet one that came in there.
    let right = if is_level && target.is_node() && dot.y > bounds.bottom() - CELL_HEIGHT / 2 - 2 {
        dot.y
    } else {
        title
    };
    let x = dot.x.clamp(bounds.x + INSET, bounds.right() - INSET);
    let top = if target.is_node() || target.form == Form::Fields { bounds.middle().x } else { x };
    let mut gates =
        vec![gate(Side::Left, 0, left), gate(Side::Top, top, 0), gate(Side::Right, 0, right)];
    if target.form == Form::ListNode {
        gates.push(gate(Side::Top, bounds.right() - INSET / 2, 0));
    }
    let points_down =
        target.cells.iter().any(|cell| cell.pointer.is_some() && cell.content.target().is_some());
    match target.form {
        Form::Row if points_down => {}
        Form::ListNode | Form::TreeNode => {
            let data =
                target.cells.iter().find(|cell| cell.pointer.is_some_and(|own| own.link.is_none()));
            gates.push(gate(
                Side::Bottom,
                data.map_or(x, |cell| bounds.x + cell.at.middle().x + 8),
                0,
            ));
        }
        _ => gates.push(gate(Side::Bottom, x, 0)),
    }
    gates
}

/// A tree's straight line from a node to its child, if that crosses none of the node's own cells.
fn branch(card: &Card, pointer: Pointer, target: &Card) -> Option<Vec<Fine>> {
    let corner = card.bounds.corner();
    let top = Point::new(target.bounds.middle().x, target.bounds.y);
    let points = vec![pointer.dot.moved(corner).fine(), top.fine()];
    let values = card.cells.iter().filter(|cell| cell.pointer != Some(pointer));
    let values: Vec<_> = values.map(|cell| cell.at.moved(corner).grown(-1)).collect();
    let is_branch = card.form == Form::TreeNode && pointer.link == Some(Link::Onward);
    (is_branch && top.y > card.bounds.bottom() && is_clear(&points, &values)).then_some(points)
}

/// The curves that go one way from an exit to a side that faces it, the shortest first.
fn sweeps(arrow: &Wanted) -> impl Iterator<Item = Vec<Fine>> + use<> {
    let mut pairs = Vec::new();
    for &exit in &arrow.exits {
        for &landing in &arrow.landings {
            let leads =
                [exit.at.lead(landing.at, exit.side), landing.at.lead(exit.at, landing.side)];
            if leads.iter().all(|&lead| lead >= LEAST_LEAD) {
                pairs.push((exit, landing, leads));
            }
        }
    }
    pairs.sort_by_key(|(exit, landing, _)| {
        (landing.side != exit.side.opposite(), exit.at.distance(landing.at))
    });
    let dot = arrow.dot.fine();
    pairs.into_iter().map(move |(exit, landing, [out, back])| {
        // The head lies on a straight stretch.
        let neck = landing.at.towards(landing.side, HEAD_LENGTH as i32);
        let controls = [
            exit.at,
            exit.at.towards(exit.side, out * 3 / 5),
            neck.towards(landing.side, (back - HEAD_LENGTH as i32) * 3 / 5),
            neck,
        ];
        let is_straight = exit.at.x == landing.at.x || exit.at.y == landing.at.y;
        let bend = curve(controls.map(Point::fine), if is_straight { 1 } else { 24 });
        [dot].into_iter().chain(bend).chain([landing.at.fine()]).collect()
    })
}

fn is_clear(points: &[Fine], obstacles: &[Rect]) -> bool {
    let crosses =
        |obstacle: &Rect| points.windows(2).any(|pair| obstacle.is_met_by(pair[0], pair[1]));
    let ends = [points[0], points[points.len() - 1]].map(|[x, y]| Point::new(x as i32, y as i32));
    let [from, to] = ends;
    let reach =
        Rect::new(from.x.min(to.x), from.y.min(to.y), (from.x - to.x).abs(), (from.y - to.y).abs());
    !obstacles.iter().filter(|obstacle| obstacle.overlaps(reach.grown(2))).any(crosses)
}

/// Finds a way for each arrow that has none. The short ones choose first.
fn go_round(wanted: &mut [Wanted], obstacles: &[Rect], earlier: &[Detour]) -> Vec<Detour> {
    let mut lost: Vec<_> = wanted.iter_mut().filter(|arrow| arrow.points.is_none()).collect();
    lost.sort_by_key(|arrow| arrow.dot.distance(arrow.landings[0].at));
    let kept = |arrow: &&mut Wanted| {
        earlier.iter().find(|detour| detour.serves(arrow, obstacles)).cloned()
    };
    let mut detours: Vec<_> = lost.iter().map(kept).collect();
    if detours.contains(&None) {
        let gates = lost.iter().flat_map(|arrow| arrow.exits.iter().chain(&arrow.landings));
        let mut lanes = Lanes::between(obstacles, gates.copied(), lost.len());
        for (arrow, detour) in lost.iter().zip(&detours) {
            detour.iter().for_each(|detour| lanes.take(&detour.corners, arrow.target));
        }
        for (arrow, detour) in lost.iter().zip(&mut detours).filter(|(_, detour)| detour.is_none())
        {
            let Some((exit, corners, landing)) =
                lanes.way(&arrow.exits, &arrow.landings, arrow.target)
            else {
                continue;
            };
            lanes.take(&corners, arrow.target);
            *detour = Some(Detour { exit, landing, corners });
        }
    }
    for (arrow, detour) in lost.into_iter().zip(&detours) {
        arrow.points =
            detour.as_ref().map(|detour| rounded(&[&[arrow.dot], &detour.corners[1..]].concat()));
    }
    detours.into_iter().flatten().collect()
}

fn rounded(corners: &[Point]) -> Vec<Fine> {
    let mut points = vec![corners[0].fine()];
    for three in corners.windows(3) {
        let [before, corner, after] = [three[0], three[1], three[2]];
        let radius = CORNER_RADIUS.min(corner.distance(before) / 2).min(corner.distance(after) / 2);
        let towards = |other: Point| {
            between(corner.fine(), other.fine(), radius as f32 / corner.distance(other) as f32)
        };
        points.extend(curve([towards(before), corner.fine(), towards(after)], 5));
    }
    points.extend(corners.last().map(|last| last.fine()));
    points
}
