//! A card in a list, which cannot be chosen.

use rules::deck::call::PhysicalCard;
use yew::prelude::*;

use super::face::{Face, spoken_name};

#[derive(PartialEq, Properties)]
pub(super) struct LyingCardProps {
    pub card: PhysicalCard,
    pub has_twins: bool,
    /// A picture of a card that is really elsewhere does not slide about.
    #[prop_or_default]
    pub is_picture: bool,
    #[prop_or_default]
    pub class: Classes,
    #[prop_or_default]
    pub caption: Option<String>,
}

#[component]
pub(super) fn LyingCard(props: &LyingCardProps) -> Html {
    let &LyingCardProps { card, has_twins, is_picture, .. } = props;
    let glide_name = if is_picture { None } else { Some(card.0.id().to_string()) };
    html! {
        <li class={classes!("card", props.class.clone())} data-glide={glide_name}>
            <span role="img" aria-label={spoken_name(card.0, has_twins)}>
                <Face {card} {has_twins} />
            </span>
            if let Some(caption) = &props.caption {
                <span class="caption">{ caption }</span>
            }
        </li>
    }
}
