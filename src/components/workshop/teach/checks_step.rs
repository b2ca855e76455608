//! The ways to add a check, beside the checks that there are.

use marking::assignment::Part;
use yew::prelude::*;

use super::{
    call_form::CallForm, check_list::CheckList, desk::DeskProps, playing::Playing,
    settings_form::SettingsForm, suggesting::Suggesting,
};
use crate::{
    components::hooks::use_own_focus_kept,
    teach::files::{add_test_class, part_of},
    workshop::open_program::Action,
};

#[derive(Clone, Copy, PartialEq)]
enum Way {
    Call,
    Play,
    Suggest,
    Settings,
}

#[component]
pub(super) fn ChecksStep(DeskProps { desk }: &DeskProps) -> Html {
    // What can be called and run is known of the file that is open.
    let solution = (desk.assignment.files.iter())
        .position(|file| file.is_java() && part_of(&file.name) == Some(Part::Solution));
    use_effect_with(solution, {
        let on_action = desk.on_action.clone();
        move |&solution| {
            if let Some(solution) = solution {
                on_action.emit(Action::ChooseTab(solution));
                on_action.emit(Action::Check);
            }
        }
    });
    let way = use_state_eq(|| Way::Call);
    let panel = use_own_focus_kept(*way, "h3");
    let taking = |now| {
        let way = way.setter();
        Callback::from(move |()| way.set(now))
    };
    let write_test = desk.callback(|desk, ()| {
        if let Some(path) = desk.attempt(add_test_class) {
            desk.go_to(&path, 1);
        }
    });
    let others = [
        ("Suggest checks", "Finds the calls that catch near misses", taking(Way::Suggest)),
        ("Play the program", "Keeps what you type into one run", taking(Way::Play)),
        ("Write a JUnit test", "For objects, and for chance", write_test),
        ("Points and rules", "Such as that it must use a loop", taking(Way::Settings)),
    ];
    html! {
        <div class="pair">
            <div ref={panel} class="panel stack adding">
                if *way == Way::Play {
                    <Playing {desk} on_close={taking(Way::Call)} />
                } else if *way == Way::Suggest {
                    <Suggesting {desk} on_close={taking(Way::Call)} />
                } else if *way == Way::Settings {
                    <SettingsForm {desk} on_close={taking(Way::Call)} />
                } else {
                    <CallForm {desk} />
                    <div class="ways">
                        for (index, (name, purpose, on_press)) in others.into_iter().enumerate() {
                            <button type="button" aria-label={name} aria-describedby={format!("way-{index}")} onclick={on_press.reform(|_| ())}>
                                <b>{ name }</b>
                                { " " }
                                <span id={format!("way-{index}")} class="hint">{ purpose }</span>
                            </button>
                        }
                    </div>
                }
            </div>
            <CheckList {desk} />
        </div>
    }
}
