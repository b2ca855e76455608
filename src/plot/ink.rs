//! How each path of a chart is painted, on the page and in a file.

/// A colour of the theme, with the value that it has on white paper.
#[derive(Clone, Copy)]
struct Tone(&'static str, &'static str);

const RULE: Tone = Tone("--rule", "#ddd4bf");
const EDGE: Tone = Tone("--edge", "#7f857b");
const ACCENT: Tone = Tone("--accent", "#0d6444");
const SECOND: Tone = Tone("--second", "#a8480a");
const BAR: Tone = Tone("--bar", "#4a9c78");
const TEXT: Tone = Tone("--ink", "#1f2a25");
const HEAT: [Tone; 7] = [
    Tone("--cold-3", "#1d4f94"),
    Tone("--cold-2", "#5b92cf"),
    Tone("--cold-1", "#b3d0ec"),
    Tone("--even", "#ece7da"),
    Tone("--hot-1", "#f5c796"),
    Tone("--hot-2", "#e08440"),
    Tone("--hot-3", "#a53a12"),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Ink {
    Grid,
    Axis,
    Line,
    Dashed,
    /// One thin line among many.
    Thread,
    DashedThread,
    Bars,
    Chosen,
    Exact,
    /// A band of a heat map, from 0 for the coldest.
    Heat(usize),
}

impl Ink {
    /// What a script or a style sheet can find its paths by.
    pub(crate) fn class(self) -> &'static str {
        match self {
            Ink::Grid => "grid",
            Ink::Axis => "axis",
            Ink::Line | Ink::Dashed | Ink::Thread | Ink::DashedThread => "line",
            Ink::Bars | Ink::Chosen => "bars",
            Ink::Exact => "exact",
            Ink::Heat(_) => "heat",
        }
    }

    /// An SVG style that follows the page's theme.
    pub(crate) fn themed_style(self) -> String {
        self.style(|Tone(variable, on_paper)| format!("var({variable},{on_paper})"))
    }

    /// An SVG style for programs that know nothing of CSS variables.
    pub(super) fn plain_style(self) -> String {
        self.style(|Tone(_, on_paper)| on_paper.into())
    }

    fn style(self, colour: fn(Tone) -> String) -> String {
        let stroke =
            |tone, more| format!("fill:none;stroke:{};stroke-linejoin:round;{more}", colour(tone));
        let fill = |tone, more| format!("fill:{};{more}", colour(tone));
        match self {
            Ink::Grid => stroke(RULE, ""),
            Ink::Axis => stroke(EDGE, ""),
            Ink::Line => stroke(ACCENT, "stroke-width:2.25"),
            Ink::Dashed => stroke(SECOND, "stroke-width:2;stroke-dasharray:6 4"),
            Ink::Thread => stroke(ACCENT, "opacity:0.6"),
            Ink::DashedThread => stroke(SECOND, "opacity:0.6;stroke-dasharray:3 2"),
            Ink::Exact => stroke(TEXT, "stroke-width:2.5"),
            Ink::Bars => fill(BAR, ""),
            Ink::Chosen => fill(SECOND, ""),
            Ink::Heat(band) => fill(HEAT[band], "shape-rendering:crispEdges"),
        }
    }
}
