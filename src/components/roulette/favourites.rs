//! The player's favourite layouts, to keep, place and forget.

use yew::prelude::*;

use crate::{
    browser::{
        focus,
        storage::{self, LocalStore},
    },
    components::{
        hooks::use_focus_kept,
        parts::{Alert, Button, Glyph, Look},
    },
    report::felt::{described, described_layout},
    roulette::{
        Bets, Wheel,
        favourites::{Favourites, NotKept},
        notation,
    },
    storage::Store,
};

const KEY: &str = "favourites";

/// How the last press went.
#[derive(Clone, PartialEq)]
enum Outcome {
    Nothing,
    Done(String),
    /// The layout can still be brought back.
    Forgot(String),
    Refused(String),
}

#[derive(PartialEq, Properties)]
pub(super) struct FavouriteListProps {
    pub wheel: Wheel,
    /// What Keep would keep.
    pub bets: Bets,
    pub on_place: Callback<Bets>,
}

#[component]
pub(super) fn FavouriteList(
    &FavouriteListProps { wheel, ref bets, ref on_place }: &FavouriteListProps,
) -> Html {
    let favourites = use_state_eq(stored);
    let outcome = use_state_eq(|| Outcome::Nothing);
    let panel = use_focus_kept((*outcome).clone(), "h2");
    use_effect_with((panel.clone(), favourites.setter()), |(panel, favourites)| {
        focus::on_first(panel, "h2");
        let favourites = favourites.clone();
        let listener = storage::on_change(move || favourites.set(stored()));
        move || drop(listener)
    });
    let report = use_callback(
        (favourites.setter(), outcome.setter()),
        |result: Result<Outcome, NotKept>, (favourites, outcome)| {
            favourites.set(stored());
            outcome.set(result.unwrap_or_else(|refusal| Outcome::Refused(refusal.to_string())));
        },
    );
    let keep = report.reform({
        let bets = bets.clone();
        move |()| {
            change(|kept| kept.keep(&bets))?;
            Ok(Outcome::Done(format!("Kept {}.", described(&bets))))
        }
    });
    let bring_back = |layout: &String| {
        let layout = layout.clone();
        report.reform(move |()| {
            change(|kept| kept.put(layout.clone()))?;
            Ok(Outcome::Done("It is a favourite again.".into()))
        })
    };
    let forget = |layout: &String| {
        let layout = layout.clone();
        report.reform(move |()| {
            change(|kept| {
                kept.forget(&layout);
                Ok(())
            })?;
            Ok(Outcome::Forgot(layout.clone()))
        })
    };
    let place = |layout: &String| {
        let (layout, on_place, outcome) = (layout.clone(), on_place.clone(), outcome.setter());
        Callback::from(move |()| match notation::read(&layout, wheel) {
            Ok(bets) => on_place.emit(bets),
            Err(error) => outcome.set(Outcome::Refused(error.to_string())),
        })
    };

    html! {
        <div ref={panel} class="cover favourites panel">
            <div class="sheet-bar">
                <h2 tabindex="-1">{ "Favourites" }</h2>
                <Button
                    label="Keep these bets"
                    look={Look::Primary}
                    is_idle={bets.is_empty()}
                    on_press={keep}
                />
            </div>
            if favourites.layouts().is_empty() {
                <p class="hint">
                    { "Lay out some chips on the felt, and keep them here to place again in one press." }
                </p>
            } else {
                <ol>
                    for (layout, name) in favourites.layouts().iter().map(|layout| (layout, described_layout(layout, wheel))) {
                        <li>
                            <Button label={format!("Place {name}")} on_press={place(layout)} />
                            <Button
                                label={format!("Forget {name}")}
                                look={Look::Quiet}
                                class="icon-only"
                                icon={Glyph::Cross}
                                on_press={forget(layout)}
                            />
                        </li>
                    }
                </ol>
            }
            <div class="row">
                <div class="hint" role="status" aria-label="Favourites">
                    if let Outcome::Done(message) = &*outcome {
                        { message }
                    } else if let Outcome::Forgot(layout) = &*outcome {
                        { format!("Forgot {}.", described_layout(layout, wheel)) }
                    }
                </div>
                if let Outcome::Forgot(layout) = &*outcome {
                    <Button label="Bring it back" look={Look::Quiet} on_press={bring_back(layout)} />
                } else if let Outcome::Refused(message) = &*outcome {
                    <Alert message={message.clone()} />
                }
            </div>
        </div>
    }
}

fn stored() -> Favourites {
    Favourites::read(&LocalStore.get(KEY).ok().flatten().unwrap_or_default())
}

/// Starts from what is stored now, so that another tab's favourites are not lost.
fn change(edit: impl FnOnce(&mut Favourites) -> Result<(), NotKept>) -> Result<(), NotKept> {
    let mut favourites = stored();
    edit(&mut favourites)?;
    LocalStore.set(KEY, &favourites.to_string()).map_err(|_| NotKept::Storage)
}
