//! The arrows from references to objects, drawn over the boxes once those have been laid out.

use std::rc::Rc;

use java_protocol::scene::Scene;
use wasm_bindgen::JsCast;
use web_sys::Element;
use yew::prelude::*;

use crate::{
    components::hooks::use_width,
    workshop::arrows::{Bounds, path},
};

#[derive(PartialEq, Properties)]
pub(super) struct ArrowLayerProps {
    pub drawing: NodeRef,
    pub scene: Rc<Scene>,
}

#[component]
pub(super) fn ArrowLayer(ArrowLayerProps { drawing, scene }: &ArrowLayerProps) -> Html {
    let paths = use_state_eq(Vec::new);
    let width = use_width(drawing);
    use_effect_with((scene.clone(), width), {
        let drawing = drawing.clone();
        let paths = paths.setter();
        move |_| paths.set(drawing.cast().and_then(|drawing| measure(&drawing)).unwrap_or_default())
    });
    html! {
        <svg class="arrows" aria-hidden="true">
            for path in paths.iter() {
                <path d={path.clone()} />
            }
        </svg>
    }
}

fn measure(drawing: &Element) -> Option<Vec<String>> {
    let origin = drawing.get_bounding_client_rect();
    let bounds = |element: &Element| {
        let own = element.get_bounding_client_rect();
        Bounds {
            left: own.left() - origin.left(),
            top: own.top() - origin.top(),
            width: own.width(),
            height: own.height(),
        }
    };
    let references = drawing.query_selector_all("[data-to]").ok()?;
    let arrow = |index| {
        let reference: Element = references.item(index)?.unchecked_into();
        let target = format!("[data-object='{}']", reference.get_attribute("data-to")?);
        Some(path(bounds(&reference), bounds(&drawing.query_selector(&target).ok()??)))
    };
    Some((0..references.length()).filter_map(arrow).collect())
}
