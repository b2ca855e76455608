//! Keeping the keyboard's focus when the control that has it goes.

use yew::prelude::*;

use crate::browser::focus;

/// Controls come and go with `phase`. If one takes the focus with it, this puts the focus on the
/// first match of `selector`, inside the element that is given the node.
#[hook]
pub(crate) fn use_focus_kept<Phase: PartialEq + 'static>(
    phase: Phase,
    selector: &'static str,
) -> NodeRef {
    let container = use_node_ref();
    let is_first_phase = use_mut_ref(|| true);
    use_effect_with(phase, {
        let container = container.clone();
        move |_| {
            if !is_first_phase.replace(false) && focus::is_lost() {
                focus::on_first(&container, selector);
            }
        }
    });
    container
}

/// The same, where `phase` may also change while the user is elsewhere. The focus is kept only if it
/// was inside.
#[hook]
pub(crate) fn use_own_focus_kept<Phase: PartialEq + 'static>(
    phase: Phase,
    selector: &'static str,
) -> NodeRef {
    let container = use_node_ref();
    // The page has not changed yet.
    let was_inside = focus::is_inside(&container);
    use_effect_with(phase, {
        let container = container.clone();
        move |_| {
            if was_inside && focus::is_lost() {
                focus::on_first(&container, selector);
            }
        }
    });
    container
}
