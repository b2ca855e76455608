//! The drawings in `site/sprite.svg`.

use yew::prelude::*;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Glyph {
    Again,
    Back,
    Copy,
    Cross,
    Double,
    Download,
    Expand,
    First,
    Folder,
    Forward,
    Indent,
    Last,
    Link,
    Logo,
    Menu,
    More,
    Muted,
    Pause,
    Pencil,
    Play,
    Plus,
    Prompt,
    Query,
    Remove,
    Repeat,
    Sliders,
    Sound,
    Stop,
    Tick,
    Undo,
    Upload,
}

impl Glyph {
    fn href(self) -> &'static str {
        match self {
            Glyph::Again => "#icon-again",
            Glyph::Back => "#icon-back",
            Glyph::Copy => "#icon-copy",
            Glyph::Cross => "#icon-cross",
            Glyph::Double => "#icon-double",
            Glyph::Download => "#icon-download",
            Glyph::Expand => "#icon-expand",
            Glyph::First => "#icon-first",
            Glyph::Folder => "#icon-folder",
            Glyph::Forward => "#icon-forward",
            Glyph::Indent => "#icon-indent",
            Glyph::Last => "#icon-last",
            Glyph::Link => "#icon-link",
            Glyph::Logo => "#icon-logo",
            Glyph::Menu => "#icon-menu",
            Glyph::More => "#icon-more",
            Glyph::Muted => "#icon-muted",
            Glyph::Pause => "#icon-pause",
            Glyph::Pencil => "#icon-pencil",
            Glyph::Play => "#icon-play",
            Glyph::Plus => "#icon-plus",
            Glyph::Prompt => "#icon-prompt",
            Glyph::Query => "#icon-query",
            Glyph::Remove => "#icon-remove",
            Glyph::Repeat => "#icon-repeat",
            Glyph::Sliders => "#icon-sliders",
            Glyph::Sound => "#icon-sound",
            Glyph::Stop => "#icon-stop",
            Glyph::Tick => "#icon-tick",
            Glyph::Undo => "#icon-undo",
            Glyph::Upload => "#icon-upload",
        }
    }
}

#[derive(PartialEq, Properties)]
pub(crate) struct IconProps {
    pub glyph: Glyph,
}

#[component]
pub(crate) fn Icon(IconProps { glyph }: &IconProps) -> Html {
    html! { <svg class="icon" aria-hidden="true"><use href={glyph.href()} /></svg> }
}
