//! The calls under way and the objects that they lead to.

use std::rc::Rc;

use java_protocol::{
    Focus, Jump,
    scene::{FRAMES_A_PAGE, Held, ObjectBox, SLOTS_A_PAGE, Scene, Slot},
};
use text::grouped;
use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::arrow_layer::ArrowLayer;
use crate::{
    browser::scroll,
    components::parts::{Button, Glyph, Look},
    workshop::open_program::Action,
};

#[derive(PartialEq, Properties)]
pub(super) struct MemoryDrawingProps {
    pub scene: Option<Rc<Scene>>,
    pub focus: Focus,
    pub on_action: Callback<Action>,
}

#[component]
pub(super) fn MemoryDrawing(
    MemoryDrawingProps { scene, focus, on_action }: &MemoryDrawingProps,
) -> Html {
    let scroller = use_node_ref();
    let drawing = use_node_ref();
    use_effect_with(scene.as_ref().map(|scene| scene.step), {
        let scroller = scroller.clone();
        move |_| {
            scroll::to_show(&scroller, ".frame.running");
            scroll::to_show(&scroller, ".fresh");
        }
    });
    let turning = |object: Option<u32>| {
        let focus = focus.clone();
        on_action.reform(move |first| Action::Refocus(focus.turned(object, first)))
    };
    use_effect_with(
        scene.as_ref().map(|scene| scene.objects.first().map(|object| object.number)),
        {
            let scroller = scroller.clone();
            let chosen = focus.object;
            move |_| chosen.into_iter().for_each(|number| show_object(&scroller, number))
        },
    );
    let on_follow = {
        let scroller = scroller.clone();
        let focus = focus.clone();
        let on_action = on_action.clone();
        let scene = scene.clone();
        Callback::from(move |number: u32| {
            if scene.iter().flat_map(|scene| &scene.objects).any(|object| object.number == number) {
                show_object(&scroller, number);
            } else {
                on_action.emit(Action::Refocus(Focus { object: Some(number), ..focus.clone() }));
            }
        })
    };
    let on_trace = |frame: Option<usize>| {
        on_action.reform(move |name| Action::Travel(Jump::ToLastChange { frame, name }))
    };

    html! {
        <section ref={scroller} class="panel memory" aria-label="Memory" tabindex="0" translate="no">
            if let Some(scene) = scene {
                <div ref={drawing.clone()} class="drawing">
                    <div class="column" role="group" aria-label="Frames">
                        <h2>{ "Calls" }</h2>
                        <Pager
                            noun="calls"
                            first={scene.frames.first}
                            total={scene.frames.total}
                            length={FRAMES_A_PAGE}
                            on_turn={turning(None)}
                        />
                        for (index, frame) in (scene.frames.first..).zip(&scene.frames.items) {
                            <div class={classes!("box", "frame", (index + 1 == scene.frames.total).then_some("running"))}>
                                <h3>{ &frame.method }{ " " }<small>{ frame.line.map(|line| format!("line {line}")) }</small></h3>
                                <Slots slots={frame.variables.clone()} on_trace={on_trace(Some(index))} on_follow={&on_follow} />
                            </div>
                        }
                        if !scene.statics.is_empty() {
                            <div class="box frame">
                                <h3>{ "Static fields" }</h3>
                                <Slots slots={scene.statics.clone()} on_trace={on_trace(None)} on_follow={&on_follow} />
                            </div>
                        }
                    </div>
                    <div class="heap" role="group" aria-label="Heap">
                        <h2>{ "Objects" }</h2>
                        for objects in scene.near_and_far_objects() {
                            <div class="column">
                                for object in objects {
                                    <ObjectDrawing
                                        key={object.number}
                                        object={object.clone()}
                                        on_follow={&on_follow}
                                        on_turn={turning(Some(object.number))}
                                    />
                                }
                            </div>
                        }
                    </div>
                    <ArrowLayer {drawing} scene={scene.clone()} />
                </div>
            }
        </section>
    }
}

fn show_object(scroller: &NodeRef, number: u32) {
    scroll::to_show(scroller, &format!("[data-object='{number}']"));
}

#[derive(PartialEq, Properties)]
struct ObjectDrawingProps {
    object: ObjectBox,
    on_follow: Callback<u32>,
    on_turn: Callback<usize>,
}

#[component]
fn ObjectDrawing(ObjectDrawingProps { object, on_follow, on_turn }: &ObjectDrawingProps) -> Html {
    let ObjectBox { number, class, is_row, slots, omitted } = object;
    html! {
        <div class={classes!("box", "object", is_row.then_some("numbered"))} data-object={number.to_string()}>
            <h3>{ class }{ " " }<small>{ format!("#{number}") }</small></h3>
            <Pager noun="elements" first={slots.first} total={slots.total} length={SLOTS_A_PAGE} {on_turn} />
            <Slots slots={slots.items.clone()} {on_follow} />
            if *is_row && slots.total == 0 {
                <p class="hint">{ "empty" }</p>
            }
            if *omitted > 0 {
                <p class="hint">{ format!("{} more are not shown.", grouped(omitted)) }</p>
            }
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct SlotsProps {
    slots: Vec<Slot>,
    on_follow: Callback<u32>,
    /// Given for variables, whose names lead to their last change.
    #[prop_or_default]
    on_trace: Option<Callback<String>>,
}

#[component]
fn Slots(SlotsProps { slots, on_follow, on_trace }: &SlotsProps) -> Html {
    let tracing = |name: &String| {
        let name = name.clone();
        on_trace.as_ref().map(|on_trace| on_trace.reform(move |_: MouseEvent| name.clone()))
    };
    html! {
        <dl>
            for slot in slots {
                <div class={slot.is_fresh.then_some("fresh")}>
                    <dt>
                        if let Some(onclick) = tracing(&slot.label) {
                            <button type="button" title="Go to its last change" {onclick}>{ &slot.label }</button>
                        } else {
                            { &slot.label }
                        }
                    </dt>
                    <dd>
                        <HeldValue held={slot.held.clone()} {on_follow} />
                        if slot.is_fresh {
                            <span class="visually-hidden">{ " just changed" }</span>
                        }
                    </dd>
                </div>
            }
        </dl>
    }
}

#[derive(PartialEq, Properties)]
struct HeldValueProps {
    held: Held,
    on_follow: Callback<u32>,
}

#[component]
fn HeldValue(HeldValueProps { held, on_follow }: &HeldValueProps) -> Html {
    match *held {
        Held::Plain(ref text) => html! { text },
        Held::Text(ref text, number) => {
            html! { <>{ text }{ " " }<small>{ format!("#{number}") }</small></> }
        }
        Held::Reference(number) => html! {
            <button type="button" class="reference" title="Show this object" onclick={on_follow.reform(move |_| number)}>
                <small>{ format!("#{number}") }</small>
                <i data-to={number.to_string()} />
            </button>
        },
    }
}

#[derive(PartialEq, Properties)]
struct PagerProps {
    noun: &'static str,
    first: usize,
    total: usize,
    length: usize,
    /// With the first item to show.
    on_turn: Callback<usize>,
}

/// Nothing, if all the items fit on one page.
#[component]
fn Pager(&PagerProps { noun, first, total, length, ref on_turn }: &PagerProps) -> Html {
    let end = total.min(first + length);
    let oninput = on_turn.reform(|event: InputEvent| {
        event.target_unchecked_into::<HtmlInputElement>().value_as_number() as usize
    });
    html! {
        if total > length {
            <div class="pager">
                <Button label={format!("Earlier {noun}")} look={Look::Quiet} class="icon-only" icon={Glyph::Back} is_idle={first == 0} on_press={on_turn.reform(move |()| first.saturating_sub(length))} />
                <input type="range" aria-label={format!("Shown {noun}")} min="0" max={(total - 1).to_string()} step={length.to_string()} value={first.to_string()} {oninput} />
                <Button label={format!("Later {noun}")} look={Look::Quiet} class="icon-only" icon={Glyph::Forward} is_idle={end == total} on_press={on_turn.reform(move |()| end)} />
                <small>{ format!("{} of {} {noun}", grouped(end - first), grouped(total)) }</small>
            </div>
        }
    }
}
