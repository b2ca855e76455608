//! What leaves the page: grades, a filled-in gradebook, feedback and verdicts.

use marking::{
    gradebook::{FilledSheet, SheetTrouble},
    markbook::Markbook,
};
use project::decoding::{ENCODINGS, decode};
use text::{InputError, counted, listed, quoted};
use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use super::{ClassHandle, screen::ClassProps};
use crate::{
    browser::{export, files::Picked},
    components::{
        parts::{Alert, Button, CsvButton, Glyph, Look, Switch},
        workshop::opening::FilePicker,
    },
};

const LARGEST_SHEET: f64 = 20.0 * 1024.0 * 1024.0;

#[derive(Clone, PartialEq)]
struct ChosenSheet {
    name: String,
    text: String,
}

#[derive(Clone, PartialEq)]
enum Filling {
    Refused(InputError),
    /// With the headings to choose among.
    WhichColumn(ChosenSheet, Vec<String>),
    Done(FilledSheet),
}

fn from_markbook<T: Default>(class: &ClassHandle, read: impl FnOnce(&Markbook) -> T) -> T {
    class.read().class.as_ref().map(|open| read(&open.markbook)).unwrap_or_default()
}

#[component]
pub(super) fn Downloads(ClassProps { class }: &ClassProps) -> Html {
    let shows_hidden = use_state_eq(|| false);
    let filling = use_state_eq(|| None::<Filling>);
    let (title, open_grades, has_hidden) = from_markbook(class, |book| {
        let mut findings = book.rows.iter().flat_map(|row| row.findings());
        (book.title.clone(), book.open_grades(), findings.any(|finding| finding.is_hidden))
    });
    let download_grades = class.callback({
        let name = format!("{title} grades.csv");
        move |class, ()| {
            let csv = from_markbook(class, Markbook::grades_csv);
            export::download(&name, "text/csv", csv.as_bytes());
        }
    });
    let download_feedback = class.callback({
        let (name, shows_hidden) = (format!("{title} feedback.zip"), *shows_hidden);
        move |class, ()| {
            let zip = from_markbook(class, |book| book.feedback_zip(shows_hidden));
            export::download(&name, "application/zip", &zip);
        }
    });
    let on_pick = class.callback({
        let filling = filling.setter();
        move |class, picked| {
            let (class, filling) = (class.clone(), filling.clone());
            spawn_local(async move {
                filling.set(match read_sheet(&class, picked).await {
                    Ok(sheet) => fill(&class, sheet, None),
                    Err(refusal) => Some(Filling::Refused(refusal)),
                });
            });
        }
    });
    let choosing = |sheet: &ChosenSheet, heading: &String| {
        let (sheet, heading, filling) = (sheet.clone(), heading.clone(), filling.setter());
        class.callback(move |class, ()| filling.set(fill(class, sheet.clone(), Some(&heading))))
    };
    let verdicts = {
        let class = class.clone();
        move |()| from_markbook(&class, Markbook::csv)
    };
    let show_hidden = {
        let shows_hidden = shows_hidden.setter();
        move |is_on| shows_hidden.set(is_on)
    };

    html! {
        <>
            <div class="toolbar downloads" role="group" aria-label="Downloads">
                <Button label="Download grades" look={Look::Primary} icon={Glyph::Download} on_press={download_grades} />
                <FilePicker label="Fill in a gradebook" {on_pick} />
                <Button label="Download feedback" look={Look::Quiet} icon={Glyph::Download} on_press={download_feedback} />
                if has_hidden {
                    <Switch label="With hidden checks" is_on={*shows_hidden} on_change={show_hidden} />
                }
                if !class.read().is_running() {
                    <CsvButton file_stem="class" title="checks" text={verdicts} />
                }
                if open_grades > 0 {
                    <p class="hint">{ format!("{} still open, and left blank.", counted(open_grades, "grade")) }</p>
                }
            </div>
            if let Some(Filling::Refused(refusal)) = &*filling {
                <Alert message={refusal.to_string()} />
            } else if let Some(Filling::WhichColumn(sheet, headings)) = &*filling {
                <div class="note row" role="group" aria-label="Column">
                    <p role="alert">{ "Which column are these grades for?" }</p>
                    for heading in headings {
                        <Button label={heading.clone()} on_press={choosing(sheet, heading)} />
                    }
                </div>
            } else if let Some(Filling::Done(filled)) = &*filling {
                <div class="note" role="status" aria-label="Gradebook">
                    for sentence in outcome(filled) {
                        <p>{ sentence }</p>
                    }
                </div>
            }
        </>
    }
}

async fn read_sheet(class: &ClassHandle, picked: Picked) -> Result<ChosenSheet, InputError> {
    let refusal = |why: &str| InputError(why.into());
    if picked.lone_path().await.is_none() {
        return Err(refusal("Choose one file: the sheet that your course site exported."));
    }
    let fits = |_: &str, size| match size > LARGEST_SHEET {
        true => Err(refusal("A gradebook can be 20 MB, and that is more.")),
        false => Ok(true),
    };
    let (name, bytes) = picked.read(fits).await?.pop().unwrap_or_default();
    let text =
        decode(&bytes, class.read().encoding.map(|at| ENCODINGS[at].1)).map_err(|error| {
            let advice = "Save it as “CSV UTF-8”, or choose its encoding at the foot of this page.";
            InputError(format!("In {}, {error}. {advice}", quoted(&name)))
        })?;
    Ok(ChosenSheet { name, text })
}

/// A sheet that could be filled in is downloaded at once.
fn fill(class: &ClassHandle, sheet: ChosenSheet, heading: Option<&str>) -> Option<Filling> {
    Some(match class.read().class.as_ref()?.markbook.fill_sheet(&sheet.text, heading) {
        Ok(filled) => {
            if filled.filled > 0 {
                let name = format!("Filled in {}", sheet.name);
                export::download(&name, "text/csv", filled.text.as_bytes());
            }
            Filling::Done(filled)
        }
        Err(SheetTrouble::Unreadable(refusal)) => Filling::Refused(refusal),
        Err(SheetTrouble::WhichColumn(headings)) => Filling::WhichColumn(sheet, headings),
    })
}

fn outcome(sheet: &FilledSheet) -> Vec<String> {
    let FilledSheet { site, column, scaled_to, filled, unmatched, open, excused, replaced, .. } =
        sheet;
    let mut sentences = vec![match filled {
        0 => format!("No grade could be put in that sheet of {site}’s."),
        _ => format!(
            "{} went under {}. Upload the downloaded sheet to {site}.",
            counted(*filled, "grade"),
            quoted(column)
        ),
    }];
    sentences
        .extend(scaled_to.map(|most| format!("They are scaled to the sheet’s {most} points.")));
    let replaced = replaced.iter().map(|(name, grade)| format!("{name} (was {grade})")).collect();
    for (names, why) in [
        (&replaced, "Had another grade there"),
        (unmatched, "In no row of the sheet, or in more than one"),
        (open, "Still open, and left as they were"),
        (excused, "Had a word in place of a grade, which was left"),
    ] {
        if !names.is_empty() {
            sentences.push(format!("{why}: {}.", listed(names, "and")));
        }
    }
    sentences
}
