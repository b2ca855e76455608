//! Taking ticks to another browser.

use exercises::{Exercise, Ticks};
use text::{InputError, Keyword, counted};
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{File, HtmlInputElement};
use yew::prelude::*;

use crate::{
    browser::storage::WebStorage,
    components::parts::{Alert, DownloadButton, Glyph, Icon},
};

#[derive(PartialEq, Properties)]
pub(super) struct TicksFileProps {
    pub ticks: Ticks,
    pub on_added: Callback<()>,
}

#[component]
pub(super) fn TicksFile(TicksFileProps { ticks, on_added }: &TicksFileProps) -> Html {
    let outcome = use_state(|| Ok(String::new()));
    let onchange = {
        let outcome = outcome.setter();
        let on_added = on_added.clone();
        move |event: Event| {
            let input = event.target_unchecked_into::<HtmlInputElement>();
            let Some(file) = input.files().and_then(|files| files.get(0)) else { return };
            // Or choosing the same file again would be no change.
            input.set_value("");
            let (outcome, on_added) = (outcome.clone(), on_added.clone());
            spawn_local(async move {
                outcome.set(add_from(file).await);
                on_added.emit(());
            });
        }
    };
    let text = use_callback(ticks.clone(), |(), ticks| ticks.file());

    html! {
        <section class="panel keeping">
            <p class="hint">
                { "Ticks are kept in this browser. To take them to another, save them to a file. Your code is among the drafts, under Programs in the workshop." }
            </p>
            <div class="row">
                <DownloadButton label="Save ticks" file_name="loops-and-luck-ticks.txt" media_type="text/plain" {text} />
                <label class="button quiet picker">
                    <Icon glyph={Glyph::Upload} />
                    { "Open ticks" }
                    <input type="file" {onchange} />
                </label>
                <p role="status" aria-label="Ticks">{ outcome.as_deref().ok().map(String::from) }</p>
            </div>
            if let Err(refusal) = &*outcome {
                <Alert message={refusal.to_string()} />
            }
        </section>
    }
}

/// Gives what to say of it.
async fn add_from(file: File) -> Result<String, InputError> {
    if file.size() > Ticks::MOST_BYTES as f64 {
        return Err(Ticks::wrong_file());
    }
    let text = JsFuture::from(file.text()).await.ok().and_then(|text| text.as_string());
    let ticks = Ticks::from_file(&text.ok_or(InputError("That file could not be read.".into()))?)?;
    let solved = || Ticks::kept_in(&WebStorage::Local).count_among(Exercise::CHOICES);
    let before = solved();
    ticks.add_to(&WebStorage::Local).map_err(|_| {
        InputError(
            "The ticks could not be kept, because this browser’s storage is blocked or full."
                .into(),
        )
    })?;
    Ok(match solved().saturating_sub(before) {
        0 => "That file has no tick that you lack.".into(),
        added => format!("{} added.", counted(added, "tick")),
    })
}
