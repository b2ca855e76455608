//! A line as a terminal shows it: in ANSI colours, and written over after `\r` or a backspace. Other
//! escape sequences are dropped.

use anstyle::{Ansi256Color, Color, Effects, RgbColor, Style};
use anstyle_lossy::{color_to_rgb, palette::Palette};
use java_protocol::scene::Paint;
use vte::{Params, Parser, Perform};

/// Black, red, green, yellow, blue, magenta, cyan and white, and then their bright forms.
const fn palette(colours: [u32; 16]) -> Palette {
    let mut palette = [RgbColor(0, 0, 0); 16];
    let mut index = 0;
    while index < colours.len() {
        let [_, red, green, blue] = colours[index].to_be_bytes();
        palette[index] = RgbColor(red, green, blue);
        index += 1;
    }
    Palette(palette)
}

/// Each can be read on the console's own dark ground, even black.
const ON_THE_CONSOLE: Palette = palette([
    0x919c95, 0xff7b72, 0x56d364, 0xe3c341, 0x6cb6ff, 0xdb8bf5, 0x4fd6de, 0xd5dcd7, 0xa6b1a9,
    0xffaaa5, 0x8cf29b, 0xfbe57a, 0xa5d2ff, 0xeebcff, 0x9aeef2, 0xffffff,
]);

/// Reads a console's text in order, since a colour lasts until it is changed.
#[derive(Default)]
pub(super) struct Painter {
    parser: Parser,
    style: Style,
}

/// Text without its escape sequences, and where each paint ends.
#[derive(Default)]
pub(super) struct Painted {
    pub text: String,
    pub paints: Vec<(usize, Paint)>,
}

impl Painter {
    pub(super) fn starting_in(style: Style) -> Painter {
        Painter { style, ..Painter::default() }
    }

    pub(super) fn style(&self) -> Style {
        self.style
    }

    /// Notes only the style that the text leaves.
    pub(super) fn pass(&mut self, text: &str) {
        self.parser.advance(&mut Stroke { style: &mut self.style, line: None }, text.as_bytes());
    }

    pub(super) fn paint(&mut self, text: &str) -> Painted {
        let mut line = Line::default();
        let mut stroke = Stroke { style: &mut self.style, line: Some(&mut line) };
        self.parser.advance(&mut stroke, text.as_bytes());
        let mut painted = Painted::default();
        for (letter, paint) in line.cells {
            painted.text.push(letter);
            painted.paints.pop_if(|(_, last)| *last == paint);
            painted.paints.push((painted.text.len(), paint));
        }
        painted
    }
}

#[derive(Default)]
struct Line {
    cells: Vec<(char, Paint)>,
    cursor: usize,
}

impl Line {
    fn write(&mut self, letter: char, paint: Paint) {
        match (letter, self.cells.get_mut(self.cursor)) {
            ('\r', _) => self.cursor = 0,
            ('\x08', _) => self.cursor = self.cursor.saturating_sub(1),
            ('\n', _) | (_, None) => {
                self.cells.push((letter, paint));
                self.cursor = self.cells.len();
            }
            (_, Some(cell)) => {
                *cell = (letter, paint);
                self.cursor += 1;
            }
        }
    }
}

struct Stroke<'p> {
    style: &'p mut Style,
    line: Option<&'p mut Line>,
}

impl Perform for Stroke<'_> {
    fn print(&mut self, letter: char) {
        if let Some(line) = &mut self.line {
            line.write(letter, paint_of(*self.style));
        }
    }

    fn execute(&mut self, control: u8) {
        self.print(control.into());
    }

    fn csi_dispatch(&mut self, params: &Params, private: &[u8], _: bool, action: char) {
        if action == 'm' && private.is_empty() {
            let mut codes = params.iter().flatten().copied();
            while let Some(code) = codes.next() {
                *self.style = restyled(*self.style, code, &mut codes);
            }
        } else if let Some(line) = self.line.as_mut().filter(|_| action == 'K') {
            line.cells.truncate(line.cursor);
        }
    }
}

fn restyled(style: Style, code: u16, rest: &mut impl Iterator<Item = u16>) -> Style {
    let named = |first: u16, index: u16| Some(Ansi256Color((code - first + index) as u8).into());
    let without = |effect| style.effects(style.get_effects().remove(effect));
    match code {
        0 => Style::new(),
        1 => style.bold(),
        3 => style.italic(),
        4 => style.underline(),
        7 => style.invert(),
        22 => without(Effects::BOLD),
        23 => without(Effects::ITALIC),
        24 => without(Effects::UNDERLINE),
        27 => without(Effects::INVERT),
        30..=37 => style.fg_color(named(30, 0)),
        38 => style.fg_color(numbered_colour(rest)),
        39 => style.fg_color(None),
        40..=47 => style.bg_color(named(40, 0)),
        48 => style.bg_color(numbered_colour(rest)),
        49 => style.bg_color(None),
        90..=97 => style.fg_color(named(90, 8)),
        100..=107 => style.bg_color(named(100, 8)),
        _ => style,
    }
}

/// From `5;index` or `2;red;green;blue`.
fn numbered_colour(codes: &mut impl Iterator<Item = u16>) -> Option<Color> {
    let mut next = || u8::try_from(codes.next()?).ok();
    match next()? {
        5 => Some(Ansi256Color(next()?).into()),
        2 => Some(RgbColor(next()?, next()?, next()?).into()),
        _ => None,
    }
}

fn paint_of(style: Style) -> Paint {
    let has = |effect| style.get_effects().contains(effect);
    let (mut ink, mut ground) = (style.get_fg_color(), style.get_bg_color());
    if has(Effects::INVERT) {
        (ink, ground) = (ground, ink.or(Some(Ansi256Color(7).into())));
    }
    let rgb = |colour, palette| {
        let RgbColor(red, green, blue) = color_to_rgb(colour, palette);
        [red, green, blue]
    };
    let ground = ground.map(|colour| rgb(colour, Palette::default()));
    let palette = if ground.is_some() { Palette::default() } else { ON_THE_CONSOLE };
    Paint {
        ink: ink.map(|colour| rgb(colour, palette)).or(ground.map(legible_on)),
        ground,
        is_bold: has(Effects::BOLD),
        is_italic: has(Effects::ITALIC),
        is_underlined: has(Effects::UNDERLINE),
    }
}

fn legible_on(ground: [u8; 3]) -> [u8; 3] {
    let [red, green, blue] = ground.map(u32::from);
    let lightness = (2 * red + 7 * green + blue) / 10;
    if lightness > 110 { [0; 3] } else { [255; 3] }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn last_paint(text: &str) -> Paint {
        Painter::default().paint(text).paints.pop().unwrap().1
    }

    #[test]
    fn sequences_leave_the_text_and_its_spacing() {
        let painted = Painter::default().paint("\x1b[H\x1b[2J\x1b[31m♥\t\x1b[0mA\n");
        assert_eq!(painted.text, "♥\tA\n");
        let red = Paint { ink: Some([0xff, 0x7b, 0x72]), ..Paint::default() };
        assert_eq!(painted.paints, [(4, red), (6, Paint::default())]);
    }

    #[test]
    fn a_line_can_be_written_over() {
        for (printed, shown) in [
            ("10%\r20%\r100%\r\n", "100%\n"),
            ("Loading\rDone\n", "Doneing\n"),
            ("Loading\r\x1b[KDone", "Done"),
            ("1, 2, \x08\x08.", "1, 2. "),
            ("\x08A", "A"),
        ] {
            assert_eq!(Painter::default().paint(printed).text, shown);
        }
    }

    #[test]
    fn one_sequence_may_ask_for_several_things() {
        assert_eq!(
            last_paint("\x1b[4;1;38;2;1;2;3;48;5;196;22mA"),
            Paint {
                ink: Some([1, 2, 3]),
                ground: Some([255, 0, 0]),
                is_underlined: true,
                ..Paint::default()
            }
        );
        assert_eq!(last_paint("\x1b[1;31m\x1b[mA"), Paint::default());
    }

    #[test]
    fn text_can_be_read_on_its_ground() {
        assert_eq!(last_paint("\x1b[47mA").ink, Some([0; 3]));
        assert_eq!(last_paint("\x1b[44mA").ink, Some([255; 3]));
        assert_eq!(last_paint("\x1b[30;47mA").ink, Some([0; 3]));
        assert_ne!(last_paint("\x1b[30mA").ink, Some([0; 3]));
    }
}
