//! The picture of a step: the calls under way, and the objects that they lead to. The crate
//! `picture` says where everything goes.

mod cards;
mod lines;
mod pager;
mod room;

use std::rc::Rc;

use java_protocol::{
    Focus, Jump,
    scene::{Held, Scene, Slot},
};
use picture::{Picture, Subject};
use yew::prelude::*;

use crate::{
    browser::{export, scroll},
    components::parts::{Button, Glyph, Look},
    workshop::open_program::Action,
};
use cards::{CardDrawing, Press, label};
use lines::{CallTree, Lines};
use pager::Pager;
use room::use_room;

#[derive(PartialEq, Properties)]
pub(super) struct MemoryDrawingProps {
    pub scene: Option<Rc<Scene>>,
    pub focus: Focus,
    pub on_action: Callback<Action>,
    /// Whether it fills the screen, and so is drawn larger.
    #[prop_or_default]
    pub is_filling: bool,
    /// Given where it can be made to.
    #[prop_or_default]
    pub on_fill: Option<Callback<bool>>,
}

#[component]
pub(super) fn MemoryDrawing(props: &MemoryDrawingProps) -> Html {
    let &MemoryDrawingProps { ref scene, ref focus, ref on_action, is_filling, ref on_fill } =
        props;
    let scroller = use_node_ref();
    let room = use_room(&scroller, is_filling);
    let last = use_mut_ref(|| None::<Rc<Picture>>);
    let picture = use_memo((scene.clone(), room.map(|room| room.width)), |(scene, width)| {
        let draw =
            |(scene, width): (&Rc<Scene>, i32)| Picture::of(scene, width, last.borrow().as_deref());
        let picture = scene.as_ref().zip(*width).map(draw).map(Rc::new);
        last.replace(picture.clone());
        picture
    });
    use_effect_with((scene.as_ref().map(|scene| scene.step), room), {
        let scroller = scroller.clone();
        let picture = (*picture).clone();
        move |_| {
            picture
                .iter()
                .flat_map(|picture| worth_seeing(picture))
                .for_each(|part| show(&scroller, part))
        }
    });
    use_effect_with(
        scene.as_ref().map(|scene| scene.objects.first().map(|object| object.number)),
        {
            let scroller = scroller.clone();
            let chosen = focus.object;
            move |_| chosen.into_iter().for_each(|number| show_object(&scroller, number))
        },
    );
    // It stays the same from step to step, so that a box which has not changed is not drawn again.
    let on_press = use_callback((focus.clone(), on_action.clone()), {
        let scroller = scroller.clone();
        move |press, (focus, on_action)| match press {
            Press::Trace { frame, name } => {
                on_action.emit(Action::Travel(Jump::ToLastChange { frame, name }));
            }
            Press::Turn { object, first } => {
                on_action.emit(Action::Refocus(focus.turned(object, first)))
            }
            Press::Follow(number) => {
                let last = last.borrow().clone();
                let mut cards = last.iter().flat_map(|picture| &picture.objects);
                match cards.find(|card| card.shows(number)).map(|card| card.subject) {
                    Some(Subject::Object(number)) => show_object(&scroller, number),
                    _ => on_action
                        .emit(Action::Refocus(Focus { object: Some(number), ..focus.clone() })),
                }
            }
        }
    });
    let download = {
        let drawn = (*picture).clone().zip(scene.clone());
        move |()| {
            if let Some((picture, scene)) = &drawn {
                let svg = picture.svg(&format!(
                    "Step {}: {}",
                    scene.step,
                    scene.narration.replace('`', "")
                ));
                export::download(
                    &format!("step-{}.svg", scene.step),
                    "image/svg+xml",
                    svg.as_bytes(),
                );
            }
        }
    };

    html! {
        <div class="panel memory">
            <section ref={scroller} class="view" aria-label="Memory" tabindex="0">
                <div class="ruler" />
                if let Some((picture, room)) = (*picture).as_ref().zip(room) {
                    <Drawing {picture} zoom={room.zoom} {on_press} />
                }
                if let Some(scene) = scene.as_ref().filter(|scene| !scene.constants.is_empty()) {
                    <Constants slots={scene.constants.clone()} />
                }
            </section>
            <div class="tools">
                <Button label="Download SVG" look={Look::Quiet} class="icon-only" icon={Glyph::Download} is_idle={picture.is_none()} on_press={download} />
                if let Some(on_fill) = on_fill {
                    <Button label="Fill the screen" look={Look::Quiet} class="icon-only fill" icon={Glyph::Expand} is_pressed={is_filling} on_press={on_fill.reform(move |()| !is_filling)} />
                }
            </div>
        </div>
    }
}

/// What is scrolled into view at each step. Where not all can be, the last has its way.
fn worth_seeing(picture: &Picture) -> Vec<&'static str> {
    let tree_is_all = picture.objects.is_empty() && !picture.calls.is_empty();
    let mut cells = picture.objects.iter().flat_map(|card| &card.cells);
    let shows_variables =
        tree_is_all || !picture.tags.is_empty() || cells.any(|cell| cell.is_marked);
    // Going down to the calls and back at each step would make the picture jump.
    let has_calls = picture.is_in_columns() || !shows_variables;
    let parts = [
        (".frame.running", has_calls),
        (".frame .fresh", has_calls),
        (".call.running", tree_is_all),
        (".marked, .tag.running", true),
        (".object .fresh", true),
    ];
    parts.into_iter().filter_map(|(part, is_wanted)| is_wanted.then_some(part)).collect()
}

fn show(scroller: &NodeRef, selector: &str) {
    scroll::to_show(scroller, selector);
    scroll::sideways_to_show(scroller, selector);
}

fn show_object(scroller: &NodeRef, number: u32) {
    show(scroller, &format!("[data-object='{number}']"));
}

#[derive(PartialEq, Properties)]
struct DrawingProps {
    picture: Rc<Picture>,
    zoom: f64,
    on_press: Callback<Press>,
}

#[component]
fn Drawing(DrawingProps { picture, zoom, on_press }: &DrawingProps) -> Html {
    let size = format!("--width:{}px;--height:{}px;--zoom:{zoom}", picture.width, picture.height);
    html! {
        <div class="drawing" style={size} translate="no">
            <div class="board">
                for heading in &picture.headings {
                    { label(heading) }
                }
                <div role="group" aria-label="Frames">
                    <h2 class="visually-hidden">{ "Calls" }</h2>
                    if let Some(paging) = picture.frame_paging.clone() {
                        <Pager noun="calls" {paging} on_turn={on_press.reform(|first| Press::Turn { object: None, first })} />
                    }
                    for card in &picture.frames {
                        <CardDrawing card={card.clone()} {on_press} />
                    }
                </div>
                <div role="group" aria-label="Heap">
                    <h2 class="visually-hidden">{ "Objects" }</h2>
                    <div>
                        for card in &picture.objects {
                            <CardDrawing key={card.note.clone()} card={card.clone()} {on_press} />
                        }
                    </div>
                    for tag in &picture.tags {
                        { label(tag) }
                    }
                </div>
                if !picture.calls.is_empty() {
                    <CallTree calls={picture.calls.clone()} />
                }
                <Lines {picture} />
            </div>
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct ConstantsProps {
    slots: Vec<Slot>,
}

#[component]
fn Constants(ConstantsProps { slots }: &ConstantsProps) -> Html {
    html! {
        <details class="constants">
            <summary>{ "Constants" }</summary>
            <ul translate="no">
                for slot in slots {
                    if let Held::Plain(value) | Held::Text(value, _) = &slot.held {
                        <li>{ &slot.label }{ " = " }<b>{ value }</b></li>
                    }
                }
            </ul>
        </details>
    }
}
