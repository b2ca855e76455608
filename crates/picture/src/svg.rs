//! A picture as an SVG file that any program can draw. It is always on white, as for a handout.

use std::fmt::Write;

use java_protocol::scene::CallState;
use text::grouped;

use crate::{
    Arrow, CallBox, Card, Cell, Content, Label, LabelKind, Paging, Picture, Point, Rect, Side,
    Subject,
    card::TITLE_HEIGHT,
    geometry::Fine,
    type_size::{LARGE, LINE_HEIGHT, SMALL, TypeSize},
};

const PAPER: &str = "#fff";
const INK: &str = "#1f2a25";
const MUTED: &str = "#56615a";
const EDGE: &str = "#7f857b";
const SHADE: &str = "#efe8d8";
const ACCENT: &str = "#0d6444";
const HIGHLIGHT: &str = "#ffe28a";
const CHANGE: &str = "#a8480a";
const POINTER: &str = "#1c5fc0";
const MARK: &str = "#7439b8";

/// The `d` of a path through some points.
pub fn path_data(points: &[Fine]) -> String {
    let mut data = String::new();
    for [x, y] in points {
        let command = if data.is_empty() { 'M' } else { 'L' };
        // In tenths, since writing a fraction is slow.
        let [x, y] = [x, y].map(|part| (part * 10.0).round().max(0.0) as u32);
        let _ = write!(data, "{command}{}.{} {}.{}", x / 10, x % 10, y / 10, y % 10);
    }
    data
}

impl Picture {
    /// The whole file.
    pub fn svg(&self, title: &str) -> String {
        let mut sheet = Sheet::default();
        self.frames.iter().chain(&self.objects).for_each(|card| sheet.card(card));
        self.headings
            .iter()
            .chain(&self.tags)
            .for_each(|label| sheet.label(label, Point::default()));
        self.frame_paging.iter().for_each(|paging| sheet.paging(paging, Point::default()));
        self.calls.iter().for_each(|call| sheet.call(call));
        self.arrows.iter().for_each(|arrow| sheet.arrow(arrow));
        let Picture { width, height, .. } = self;
        format!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}" font-family="Menlo, Consolas, 'Liberation Mono', monospace" xml:space="preserve">
<title>{}</title>
<rect width="{width}" height="{height}" fill="{PAPER}"/>
{}</svg>
"#,
            escaped(title),
            sheet.0
        )
    }
}

fn escaped(text: &str) -> String {
    let is_barred =
        |character: char| character.is_control() || matches!(character, '\u{fffe}' | '\u{ffff}');
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace(is_barred, " ")
}

/// A stretch of text in one style.
#[derive(Clone, Copy)]
struct Words<'w> {
    text: &'w str,
    size: TypeSize,
    ink: &'static str,
    is_bold: bool,
}

impl<'w> Words<'w> {
    fn small(text: &'w str, ink: &'static str) -> Self {
        Words { text, size: SMALL, ink, is_bold: false }
    }

    fn large(text: &'w str) -> Self {
        Words { text, size: LARGE, ink: INK, is_bold: false }
    }

    fn bold(self) -> Self {
        Words { is_bold: true, ..self }
    }
}

#[derive(Clone, Copy)]
enum Align {
    Start,
    Middle,
}

#[derive(Default)]
struct Sheet(String);

impl Sheet {
    fn rect(&mut self, Rect { x, y, width, height }: Rect, radius: i32, fill: &str, stroke: &str) {
        let [width, height] = [width - 1, height - 1];
        let _ = writeln!(
            self.0,
            r#"<rect x="{x}.5" y="{y}.5" width="{width}" height="{height}" rx="{radius}" fill="{fill}" stroke="{stroke}"/>"#
        );
    }

    fn path(&mut self, points: &[Fine], fill: &str, stroke: &str, width: f32) {
        let data = path_data(points);
        let _ = writeln!(
            self.0,
            r#"<path d="{data}" fill="{fill}" stroke="{stroke}" stroke-width="{width}"/>"#
        );
    }

    fn line(&mut self, at: Rect, align: Align, stretches: &[Words]) {
        let (x, anchor) = match align {
            Align::Start => (at.x, "start"),
            Align::Middle => (at.middle().x, "middle"),
        };
        let y = at.middle().y + stretches[0].size.0 / 3;
        let _ = write!(self.0, r#"<text x="{x}" y="{y}" text-anchor="{anchor}">"#);
        for Words { text, size: TypeSize(size), ink, is_bold } in stretches {
            let weight = if *is_bold { "bold" } else { "normal" };
            let text = escaped(text);
            let _ = write!(
                self.0,
                r#"<tspan font-size="{size}" font-weight="{weight}" fill="{ink}">{text}</tspan>"#
            );
        }
        self.0 += "</text>\n";
    }

    fn card(&mut self, card: &Card) {
        let corner = card.bounds.corner();
        let (edge, ground, ink, muted) = match card.subject {
            Subject::Call { is_running: true, .. } => (ACCENT, ACCENT, PAPER, PAPER),
            _ => (EDGE, SHADE, INK, MUTED),
        };
        let title = Rect { height: TITLE_HEIGHT, ..card.bounds };
        self.rect(title, 6, ground, "none");
        if card.bounds.height > TITLE_HEIGHT {
            self.rect(
                Rect { y: title.y + 8, height: TITLE_HEIGHT - 8, ..title },
                0,
                ground,
                "none",
            );
        }
        self.rect(card.bounds, 6, "none", edge);
        let note = format!(" {}", card.note);
        let words = [Words::small(&card.title, ink).bold(), Words::small(&note, muted)];
        self.line(title.moved(Point::new(7, 1)), Align::Start, &words);
        card.cells.iter().for_each(|cell| self.cell(cell, corner));
        for cell in card.cells.iter().filter(|cell| cell.is_marked) {
            self.rect(cell.at.moved(corner), 0, "none", MARK);
            self.rect(cell.at.moved(corner).grown(-1), 0, "none", MARK);
        }
        card.labels.iter().for_each(|label| self.label(label, corner));
        card.paging.iter().for_each(|paging| self.paging(paging, corner));
    }

    fn cell(&mut self, cell: &Cell, corner: Point) {
        let at = cell.at.moved(corner);
        self.rect(at, 0, if cell.is_fresh { HIGHLIGHT } else { PAPER }, EDGE);
        self.label(&cell.label, corner);
        let area = cell.text_area().unwrap_or_default().moved(corner);
        match &cell.content {
            Content::Plain(text) => self.value(area, text, ""),
            Content::Text(text, number) => self.value(area, text, &format!(" #{number}")),
            Content::Null => self.line(area, Align::Middle, &[Words::small("null", MUTED)]),
            Content::Stroke => {
                let ends =
                    [Point::new(at.x + 1, at.bottom() - 1), Point::new(at.right() - 1, at.y + 1)];
                self.path(&ends.map(Point::fine), "none", EDGE, 1.0);
            }
            Content::Reference(number) | Content::ReferenceAndDot(number) => {
                self.line(area, Align::Middle, &[Words::small(&format!("#{number}"), POINTER)]);
            }
            Content::Dot(_) => {}
        }
    }

    fn value(&mut self, area: Rect, text: &str, suffix: &str) {
        let last = text.matches('\n').count() as i32;
        for (index, line) in (0..).zip(text.split('\n')) {
            let at = area.moved(Point::new(0, (2 * index - last) * LINE_HEIGHT / 2));
            let suffix = Words::small(if index == last { suffix } else { "" }, MUTED);
            self.line(at, Align::Middle, &[Words::large(line).bold(), suffix]);
        }
    }

    fn label(&mut self, label: &Label, corner: Point) {
        let at = label.at.moved(corner);
        let text = &label.text;
        match label.kind {
            LabelKind::Heading => self.line(at, Align::Start, &[Words::small(text, MUTED).bold()]),
            LabelKind::Name => self.line(at, Align::Start, &[Words::large(text)]),
            LabelKind::Caption => self.line(at, Align::Middle, &[Words::small(text, MUTED)]),
            LabelKind::Remark => self.line(at, Align::Start, &[Words::small(text, MUTED)]),
            LabelKind::Unseen => {}
            LabelKind::Mark(side) => self.pointed(at, side, text, MARK),
            LabelKind::Overrun(side) => self.pointed(at, side, text, CHANGE),
            LabelKind::Tag { is_running } => {
                self.pointed(at, Side::Bottom, text, if is_running { POINTER } else { MUTED });
            }
        }
    }

    fn pointed(&mut self, at: Rect, side: Side, text: &str, ground: &str) {
        self.rect(at, 4, ground, ground);
        let base = at.edge(side, at.middle());
        let across = if side.is_sideways() { Side::Top } else { Side::Left };
        let corners = [base.towards(across, 4), base.towards(side, 5), base.towards(across, -4)];
        self.path(&corners.map(Point::fine), ground, "none", 0.0);
        self.line(at, Align::Middle, &[Words::small(text, PAPER).bold()]);
    }

    fn paging(&mut self, &Paging { at, first, total, length }: &Paging, corner: Point) {
        let text = format!("{} of {} shown", grouped(length.min(total - first)), grouped(total));
        self.line(at.moved(corner), Align::Middle, &[Words::small(&text, MUTED)]);
    }

    fn call(&mut self, call: &CallBox) {
        let (ground, edge, ink, result_ink) = match call.state {
            CallState::Running => (ACCENT, ACCENT, PAPER, PAPER),
            CallState::Waiting => (PAPER, ACCENT, INK, CHANGE),
            CallState::Ended | CallState::ToCome => (SHADE, EDGE, INK, CHANGE),
        };
        if !call.branch.is_empty() {
            self.path(&call.branch, "none", edge, 1.5);
        }
        self.rect(call.at, 6, ground, edge);
        let result = call.result.as_deref().unwrap_or_default();
        let text = Words::small(&call.text, ink);
        if call.is_centred && result.is_empty() {
            self.line(call.at, Align::Middle, &[text]);
        } else if call.is_centred {
            let upper = Rect { y: call.at.y + 3, height: 15, ..call.at };
            self.line(upper, Align::Middle, &[text]);
            self.line(
                upper.moved(Point::new(0, 15)),
                Align::Middle,
                &[Words::small(result, result_ink).bold()],
            );
        } else {
            let result = format!(" {result}");
            let words = [text, Words::small(&result, result_ink).bold()];
            self.line(call.at.moved(Point::new(6, 0)), Align::Start, &words);
        }
    }

    fn arrow(&mut self, arrow: &Arrow) {
        let ink = match arrow {
            _ if arrow.is_fresh => CHANGE,
            _ if arrow.is_faint => EDGE,
            _ => POINTER,
        };
        let ([x, y], radius) = (arrow.points[0], Arrow::DOT_RADIUS);
        let _ = writeln!(self.0, r#"<circle cx="{x}" cy="{y}" r="{radius}" fill="{ink}"/>"#);
        self.path(&arrow.points, "none", ink, 1.5);
        self.path(&arrow.head(), ink, "none", 0.0);
    }
}
