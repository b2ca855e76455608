//! Start from: the well-known systems, and then the user's own.

use rules::{put_aside::Kind, roulette::Wheel};
use yew::prelude::*;

use crate::{
    browser::storage::WebStorage,
    components::{
        hooks::{LinkHandle, use_memory, use_put_aside_as_made},
        parts::Menu,
    },
    link::{
        Link,
        custom::{PRESETS, have_same_bets, own_system_in, preset_in, with_system_of},
    },
};

#[derive(PartialEq, Properties)]
pub(super) struct PresetsProps {
    pub wheel: Wheel,
    pub link: LinkHandle,
}

#[component]
pub(super) fn Presets(&PresetsProps { wheel, ref link }: &PresetsProps) -> Html {
    let memory = use_memory();
    let current = own_system_in(link, wheel);
    use_put_aside_as_made(Kind::System, current.clone(), link.visit, have_same_bets);
    let current = current.map(|system| system.to_string());
    let mut own_systems = memory.put_aside.items(&WebStorage::Local, Kind::System);
    let listed_at = own_systems.iter().position(|system| Some(system) == current.as_ref());
    if listed_at.is_none() {
        own_systems.splice(..0, current);
    }
    let chosen = preset_in(link, wheel).unwrap_or(PRESETS.len() + listed_at.unwrap_or(0));

    let mut options: Vec<String> = PRESETS.iter().map(|preset| preset.name.into()).collect();
    options.extend((0..own_systems.len()).map(|age| match age {
        0 => "Your changes".into(),
        _ => format!("Earlier changes {age}"),
    }));
    let on_choose = link.callback(move |link, index: usize| {
        if let Some(preset) = PRESETS.get(index) {
            return preset.applied_to(link);
        }
        let own = Link::parse(&own_systems[index - PRESETS.len()]);
        with_system_of(link, own.as_ref().unwrap_or(link))
    });
    html! { <Menu id="preset" label="Start from" {options} {chosen} {on_choose} /> }
}
