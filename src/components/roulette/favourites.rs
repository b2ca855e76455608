//! The player's favourite layouts, to keep, place and forget.

use rules::{
    put_aside::{Kind, MOST_PUT_ASIDE},
    roulette::{
        Bets, Wheel,
        favourites::{Favourites, NotKept},
        notation,
    },
    storage::Store,
};
use yew::prelude::*;

use crate::{
    browser::{
        focus,
        storage::{self, WebStorage},
    },
    components::{
        hooks::{use_focus_kept, use_memory},
        parts::{Alert, Button, Glyph, Look},
    },
    report::felt::layout_names,
};

const KEY: &str = "favourites";

/// How the last press went.
#[derive(Clone, PartialEq)]
enum Outcome {
    Nothing,
    Kept(String),
    BroughtBack,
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
    let memory = use_memory();
    let favourites = use_state_eq(stored);
    let outcome = use_state_eq(|| Outcome::Nothing);
    let panel = use_focus_kept(((*outcome).clone(), (*favourites).clone()), "h2");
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
            Ok(Outcome::Kept(notation::write(&bets)))
        }
    });
    let bring_back = |layout: &String| {
        let layout = layout.clone();
        let memory = memory.clone();
        report.reform(move |()| {
            change(|kept| kept.put(layout.clone()))?;
            memory.put_aside.remove(&WebStorage::Local, Kind::Favourite, &layout);
            Ok(Outcome::BroughtBack)
        })
    };
    let forget = |layout: &String| {
        let layout = layout.clone();
        let memory = memory.clone();
        report.reform(move |()| {
            change(|kept| {
                kept.forget(&layout);
                Ok(())
            })?;
            memory.put_aside.add(&WebStorage::Local, Kind::Favourite, &layout);
            Ok(Outcome::Forgot(layout.clone()))
        })
    };
    let place = |layout: &String| {
        let layout = layout.clone();
        let on_place = on_place.clone();
        let outcome = outcome.setter();
        Callback::from(move |()| match notation::read(&layout, wheel) {
            Ok(bets) => on_place.emit(bets),
            Err(error) => outcome.set(Outcome::Refused(error.to_string())),
        })
    };

    let mut forgotten = memory.put_aside.items(&WebStorage::Local, Kind::Favourite);
    forgotten.retain(|layout| !favourites.has(layout));
    let layouts = [favourites.layouts(), &forgotten].concat();
    let names = layout_names(&layouts, wheel);
    let (kept_names, forgotten_names) = names.split_at(favourites.layouts().len());
    let name_of = |layout: &String| {
        let place = layouts.iter().position(|other| other == layout);
        place.map_or("it", |place| &names[place])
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
            <div class="layouts">
                if favourites.layouts().is_empty() {
                    <p class="hint">
                        { "Lay out some chips on the felt, and keep them here to place again in one press." }
                    </p>
                } else {
                    <ol>
                        for (layout, name) in favourites.layouts().iter().zip(kept_names) {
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
                if !forgotten.is_empty() {
                    <h3 class="hint">{ format!("Forgotten (the last {MOST_PUT_ASIDE} stay here)") }</h3>
                    <ol>
                        for (layout, name) in forgotten.iter().zip(forgotten_names) {
                            <li>
                                <Button
                                    label={format!("Bring back {name}")}
                                    look={Look::Quiet}
                                    icon={Glyph::Undo}
                                    on_press={bring_back(layout)}
                                />
                            </li>
                        }
                    </ol>
                }
            </div>
            <div class="row">
                <div class="hint" role="status" aria-label="Favourites">
                    if let Outcome::Kept(layout) = &*outcome {
                        { format!("Kept {}.", name_of(layout)) }
                    } else if *outcome == Outcome::BroughtBack {
                        { "It is a favourite again." }
                    } else if let Outcome::Forgot(layout) = &*outcome {
                        { format!("Forgot {}.", name_of(layout)) }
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
    Favourites::read(&WebStorage::Local.get(KEY).ok().flatten().unwrap_or_default())
}

/// Starts from what is stored now, so that another tab's favourites are not lost.
fn change(edit: impl FnOnce(&mut Favourites) -> Result<(), NotKept>) -> Result<(), NotKept> {
    let mut favourites = stored();
    edit(&mut favourites)?;
    WebStorage::Local.set(KEY, &favourites.to_string()).map_err(|_| NotKept::Storage)
}
