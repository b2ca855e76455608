//! Start from: the well-known systems, and then those of the user's own that they replaced.

use rules::{put_aside::Kind, roulette::Wheel};
use yew::prelude::*;

use crate::{
    browser::storage::WebStorage,
    components::{
        hooks::{LinkHandle, use_memory},
        parts::Menu,
    },
    link::{
        Link,
        custom::{PRESETS, own_system_in, preset_in, with_system_of},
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
    let mut own_systems = memory.put_aside.items(&WebStorage::Local, Kind::System);
    let listed_at = own_systems.iter().position(|system| Some(system) == current.as_ref());
    if listed_at.is_none() {
        own_systems.splice(..0, current.clone());
    }
    let chosen = preset_in(link, wheel).unwrap_or(PRESETS.len() + listed_at.unwrap_or(0));

    let mut options: Vec<String> = PRESETS.iter().map(|preset| preset.name.into()).collect();
    options.extend((0..own_systems.len()).map(|age| match age {
        0 => "Your changes".into(),
        _ => format!("Earlier changes {age}"),
    }));
    let on_choose = link.callback(move |link, index: usize| {
        let preset = PRESETS.get(index);
        // The list keeps its order while the user looks through their own.
        if let Some(current) = &current
            && (preset.is_some() || listed_at.is_none())
        {
            memory.put_aside.add(&WebStorage::Local, Kind::System, current);
        }
        if let Some(preset) = preset {
            return preset.applied_to(link);
        }
        let own = Link::parse(&own_systems[index - PRESETS.len()]);
        with_system_of(link, own.as_ref().unwrap_or(link))
    });
    html! { <Menu id="preset" label="Start from" {options} {chosen} {on_choose} /> }
}
