//! How the solution and the starter fare, and the ways to send the students' copy.

use marking::{
    assignment::Assignment,
    rehearsal::Rehearsal,
    report::{Points, Report, Verdict},
};
use text::{Keyword, counted};
use yew::prelude::*;

use super::{desk::DeskProps, mistakes::mistake_list, sending::Sending};
use crate::{
    browser::{address, export},
    components::parts::{Button, Glyph, Icon, Look},
    link::{Link, View, teach::Step},
    teach::{
        files::file_stem,
        progress::{doubt_of_starter, first_unbegun},
    },
    workshop::draft::Draft,
};

#[component]
pub(super) fn ShareStep(DeskProps { desk }: &DeskProps) -> Html {
    // Never the last one: the assignment may have changed since.
    let rehearsal = desk.rehearsed.rehearsal();
    let copy = rehearsal.and_then(|rehearsal| rehearsal.students_copy.clone());
    let standing = match rehearsal {
        None => "Trying your solution and the starter…".to_owned(),
        Some(_) if copy.is_some() => "Ready for students".to_owned(),
        Some(rehearsal) => format!("{} to mend first", counted(rehearsal.mistakes.len(), "thing")),
    };
    let unbegun = Some(first_unbegun(&desk.assignment)).filter(|&step| step != Step::Share);
    let on_mark = desk.callback(|desk, _| desk.onward.on_mark.emit((*desk.assignment).clone()));
    let is_ready = copy.is_some();
    let download =
        desk.callback(|desk, ()| download_whole(&desk.dispatcher().read().program.draft));
    html! {
        <div class="pair">
            <div class="panel stack sending">
                <p class={classes!("lead", copy.is_some().then_some("ready"))} role="status" aria-label="Readiness">
                    if copy.is_some() {
                        <Icon glyph={Glyph::Tick} />
                    }
                    { standing }
                </p>
                if let Some(copy) = copy {
                    if let Some(doubt) = rehearsal.and_then(|own| doubt_of_starter(&desk.assignment, own)) {
                        <p class="note row">
                            <span>{ doubt }</span>
                            <Button label="Go to Starter" look={Look::Quiet} on_press={desk.leading_to(Step::Starter)} />
                        </p>
                    }
                    <Sending {desk} {copy} />
                } else if let Some(rehearsal) = rehearsal {
                    { mistake_list(desk, &rehearsal.mistakes) }
                    if let Some(step) = unbegun {
                        <div class="row">
                            <Button label={format!("Go to {}", step.label())} look={Look::Primary} on_press={desk.leading_to(step)} />
                        </div>
                    }
                } else if desk.rehearsed.on_retry.is_none() {
                    <progress aria-label="Trying" />
                }
            </div>
            <div class="stack">
                if let Some(Rehearsal { solution: Some(solution), starter: Some(starter), .. }) = rehearsal {
                    { verdicts(solution, starter) }
                }
                <div class="panel stack">
                    <h3>{ "For you alone" }</h3>
                    <p class="hint">{ "Your own copy has the solution and the hidden checks. Keep it, since a browser may delete what it stores." }</p>
                    <div class="row">
                        <Button label="Download your own copy" icon={Glyph::Download} on_press={download} />
                        if is_ready {
                            <a class="button" href={address::href(&Link::to(View::JavaCheck))} onclick={on_mark}>
                                <Icon glyph={Glyph::Tick} />{ "Mark a class" }
                            </a>
                        }
                    </div>
                </div>
            </div>
        </div>
    }
}

pub(super) fn download_whole(draft: &Draft) {
    let name = format!("{}-with-solution.zip", file_stem(draft.title()));
    let assignment = Assignment { files: draft.project.files.clone() };
    export::download(&name, "application/zip", &assignment.zip());
}

fn verdicts(solution: &Report, starter: &Report) -> Html {
    let cell = |verdict: Option<Verdict>| {
        let word = verdict.map(Verdict::word);
        html! { <td class={word}><span>{ word }</span></td> }
    };
    let total: Points = solution.findings.iter().map(|finding| finding.worth).sum();
    html! {
        <div class="panel verdicts" role="group" aria-label="How they fare" tabindex="0">
            <table>
                <thead>
                    <tr>
                        for heading in ["Check", "Points", "Solution", "Starter"] {
                            <th scope="col">{ heading }</th>
                        }
                    </tr>
                </thead>
                <tbody>
                    for finding in &solution.findings {
                        <tr>
                            <th scope="row">
                                <code translate="no">{ &finding.check }</code>
                                if finding.is_hidden && !finding.check.ends_with("(hidden)") {
                                    <span class="hint">{ " hidden" }</span>
                                }
                            </th>
                            <td>{ finding.worth.to_string() }</td>
                            { cell(Some(finding.verdict)) }
                            { cell(starter.finding(&finding.check).map(|own| own.verdict)) }
                        </tr>
                    }
                </tbody>
                <tfoot>
                    <tr><th scope="row">{ "In all" }</th><td>{ total.to_string() }</td><td colspan="2" /></tr>
                </tfoot>
            </table>
        </div>
    }
}
