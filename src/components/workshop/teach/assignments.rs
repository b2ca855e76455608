//! The teacher's own copies, and the ways to begin another.

use yew::prelude::*;

use super::{desk::DeskProps, opening::WaysIn};
use crate::{
    components::{
        parts::{Button, Glyph, Look},
        workshop::draft_list::{DraftList, ListedDrafts},
    },
    link::teach::Step,
    teach::shelf::blank,
};

#[component]
pub(super) fn Assignments(DeskProps { desk }: &DeskProps) -> Html {
    let on_new = desk.callback(|desk, ()| {
        desk.dispatcher().change(|workshop| workshop.open_project(blank()));
        desk.on_step.emit(Step::Task);
    });
    html! {
        <div class="pair">
            <div class="panel stack">
                <h3>{ "Begin another" }</h3>
                <div class="row">
                    <Button label="New assignment" look={Look::Primary} icon={Glyph::Plus} on_press={on_new} />
                </div>
                <p class="hint">{ "Or open an assignment’s zip or folder, or a Maven or Gradle project. You can also drop one on this page." }</p>
                <div class="row"><WaysIn {desk} /></div>
            </div>
            <div class="panel stack">
                <h3>{ "In this browser" }</h3>
                <DraftList
                    drafts={ListedDrafts::of(&desk.dispatcher().read())}
                    dispatcher={desk.dispatcher()}
                    on_action={&desk.on_action}
                    on_opened={desk.leading_to(Step::Task)}
                >
                    <p class="hint">{ "A browser may delete what it keeps, and Safari does after a week without a visit. So download your own copy of each, under Share." }</p>
                </DraftList>
            </div>
        </div>
    }
}
