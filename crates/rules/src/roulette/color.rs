//! The colours, and the assignment's rule for them.

use std::fmt;

use text::Keyword;

/// The colour of a number on the classic wheel.
pub fn determine_color(spin_num: u8) -> Color {
    if spin_num == 0 {
        Color::Green
    } else if spin_num.is_multiple_of(2) {
        Color::Red
    } else {
        Color::Black
    }
}

/// The colour of a pocket.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Color {
    /// Half of the numbers from 1 to 36.
    Red,
    /// The other half.
    Black,
    /// 0 and 00.
    Green,
}

impl Keyword for Color {
    const CHOICES: &'static [Self] = &[Color::Red, Color::Black, Color::Green];

    fn keyword(self) -> &'static str {
        match self {
            Color::Red => "red",
            Color::Black => "black",
            Color::Green => "green",
        }
    }
}

impl fmt::Display for Color {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Color::Red => "Red",
            Color::Black => "Black",
            Color::Green => "Green",
        })
    }
}
