//! A panel that lies down the page, and that a button can raise over what it changes.

use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement};
use yew::prelude::*;

use super::{Glyph, Icon};
use crate::browser::{document, focus};

/// A screen has at most one of each.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum SheetKind {
    Settings,
    Programs,
}

impl SheetKind {
    fn id(self) -> &'static str {
        match self {
            SheetKind::Settings => "settings-sheet",
            SheetKind::Programs => "programs-sheet",
        }
    }

    /// Puts it back down the page, if it is raised.
    pub(crate) fn lower(self) {
        if let Some(sheet) = document().get_element_by_id(self.id()) {
            let _ = sheet.unchecked_into::<HtmlElement>().hide_popover();
        }
    }

    fn title(self) -> &'static str {
        match self {
            SheetKind::Settings => "Settings",
            SheetKind::Programs => "Programs",
        }
    }

    fn glyph(self) -> Glyph {
        match self {
            SheetKind::Settings => Glyph::Sliders,
            SheetKind::Programs => Glyph::Folder,
        }
    }
}

#[derive(PartialEq, Properties)]
pub(crate) struct SheetProps {
    pub kind: SheetKind,
    pub children: Html,
}

/// It is a popover, so the browser raises it, closes it and gives the focus back.
#[component]
pub(crate) fn Sheet(&SheetProps { kind, ref children }: &SheetProps) -> Html {
    let sheet = use_node_ref();
    let ontoggle = {
        let sheet = sheet.clone();
        move |event: Event| {
            if event.target_unchecked_into::<Element>().matches(":popover-open") == Ok(true) {
                // A field would bring up a phone's keyboard.
                focus::on_first(&sheet, "h2");
            }
        }
    };
    html! {
        <section ref={sheet} id={kind.id()} class="sheet panel" popover="auto" {ontoggle}>
            <div class="sheet-bar">
                <h2 tabindex="-1">{ kind.title() }</h2>
                <button
                    type="button"
                    class="button quiet"
                    popovertarget={kind.id()}
                    popovertargetaction="hide"
                >
                    { "Close" }
                </button>
            </div>
            { children.clone() }
        </section>
    }
}

#[derive(PartialEq, Properties)]
pub(crate) struct SheetButtonProps {
    pub kind: SheetKind,
}

#[component]
pub(crate) fn SheetButton(&SheetButtonProps { kind }: &SheetButtonProps) -> Html {
    html! {
        <button type="button" class="button sheet-button" popovertarget={kind.id()}>
            <Icon glyph={kind.glyph()} />
            { kind.title() }
        </button>
    }
}
