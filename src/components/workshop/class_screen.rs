//! Checking a whole class, at `#/java/check`.

use marking::{class_results::Row, report::Report};
use project::decoding::ENCODINGS;
use text::counted;
use yew::prelude::*;

use super::{
    checks::VerdictMark,
    encoding_question::encoding_names,
    mistakes::Mistakes,
    opening::{DropZone, FilePicker},
    sentence::Sentence,
    use_class::ClassHandle,
    use_workshop::Dispatcher,
};
use crate::{
    browser::{address, focus},
    components::{
        hooks::{use_focus_kept, use_link},
        parts::{Alert, Alerts, Button, CsvButton, Look, Menu},
    },
    link::{Link, View},
};

#[derive(PartialEq, Properties)]
pub(super) struct ClassScreenProps {
    pub class: ClassHandle,
    pub dispatcher: Dispatcher,
}

#[component]
pub(super) fn ClassScreen(ClassScreenProps { class, dispatcher }: &ClassScreenProps) -> Html {
    let link = use_link(View::JavaCheck);
    use_effect_with((), |()| {
        if !focus::is_lost() {
            focus::on_heading();
        }
    });
    let on_open = use_callback((), {
        let class = class.clone();
        let dispatcher = dispatcher.clone();
        move |(row, check): (usize, String), ()| {
            if let Some(Row { submission, report: Some(report), .. }) =
                class.results(|results| results.rows[row].clone())
                && let Some(task) = class.task_for(&submission)
            {
                dispatcher
                    .ask(|workshop| workshop.open_submission(submission, task, report, check));
            }
        }
    });
    let is_running = class.results(|results| results.is_running()) == Some(true);
    let bar = use_focus_kept(is_running, "input");
    let title = class.assignment_title();
    let choice = use_focus_kept(title.is_some(), "input");
    let mistakes = class.mistakes();
    let workshop_address = address::href(&Link::to(View::Java).framed_like(&link));
    let encoding_choice = use_state_eq(|| 0_usize);
    let on_pick = class.on_pick(encoding_choice.checked_sub(1).map(|index| ENCODINGS[index].1));
    let choose_encoding = {
        let encoding_choice = encoding_choice.setter();
        move |index| encoding_choice.set(index)
    };
    let csv = {
        let class = class.clone();
        move |()| class.results(|results| results.csv()).unwrap_or_default()
    };

    let grid = class.results(|results| {
        let columns: Vec<_> = results.columns().into_iter().map(String::from).collect();
        let faults = results.common_faults();
        html! {
            <>
                <div class="panel grid" role="group" aria-label="Verdicts" tabindex="0">
                    <table>
                        <thead>
                            <tr>
                                <th scope="col">{ "Submission" }</th>
                                for check in &columns {
                                    <th scope="col" translate="no">{ check }</th>
                                }
                            </tr>
                        </thead>
                        <tbody>
                            for (row, Row { submission, assignment, report }) in results.rows.iter().enumerate() {
                                <GridRow {row} name={submission.name.clone()} has_assignment={!assignment.is_empty()} report={report.clone()} columns={columns.clone()} workshop={workshop_address.clone()} on_open={&on_open} />
                            }
                        </tbody>
                    </table>
                </div>
                if !faults.is_empty() {
                    <section class="panel faults" aria-labelledby="faults">
                        <h2 id="faults">{ "What fails most" }</h2>
                        <ol>
                            for (check, count, detail) in faults {
                                <li>
                                    <b translate="no">{ check }</b>{ format!(": {}", counted(count, "submission")) }
                                    <p class="hint"><Sentence text={detail.to_owned()} /></p>
                                </li>
                            }
                        </ol>
                    </section>
                }
            </>
        }
    });

    html! {
        <DropZone class={classes!("workshop-screen", "class", "stack")} on_pick={&on_pick}>
            <div class="heading">
                <h1 tabindex="-1">{ View::JavaCheck.title() }</h1>
                <p class="hint">{ "The work never leaves this browser." }</p>
            </div>
            <div ref={bar} class="toolbar">
                <FilePicker on_pick={&on_pick} />
                <FilePicker on_pick={&on_pick} takes_folder=true />
                <div class="standing">
                    <p role="status" aria-label="Check status" aria-busy={is_running.to_string()}>{ class.status() }</p>
                    if let Some((done, all)) = class.results(|results| (results.done(), results.rows.len())).filter(|_| is_running) {
                        <progress aria-label="Submissions checked" value={done.to_string()} max={all.to_string()} />
                    }
                </div>
                if is_running {
                    <Button label="Cancel" on_press={class.on_cancel()} />
                } else if grid.is_some() {
                    <CsvButton file_stem="class" title="checks" text={csv} />
                }
            </div>
            <div ref={choice} class="toolbar marked-by">
                <p role="status" aria-label="Assignment">
                    if let Some(title) = title.clone() {
                        { "Marked by " }<b>{ title }</b>
                    } else {
                        { "Marked by the loops, roulette or deck assignment" }
                    }
                </p>
                <FilePicker label="Open assignment" on_pick={class.on_pick_assignment()} />
                <FilePicker label="Open its folder" on_pick={class.on_pick_assignment()} takes_folder=true />
                if title.is_some() {
                    <Button label="Use the built-in ones" look={Look::Quiet} on_press={class.on_forget_assignment()} />
                }
                <a href={address::href(&Link::to(View::Teach))}>{ View::Teach.title() }</a>
            </div>
            if !mistakes.is_empty() {
                <Mistakes lead="That assignment has a mistake, so nothing is marked by it." {mistakes} />
            }
            <Alerts messages={link.problems().all()} />
            if let Some(message) = class.refusal() {
                <Alert {message} />
            }
            if let Some(grid) = grid {
                <div class="results">{ grid }</div>
            } else {
                <div class="panel invitation">
                    <h2>{ "Drop one student’s work here, or a whole class’s" }</h2>
                    <p>{ "It takes Java files, a folder with a folder for each student, or the zip that Moodle, Canvas or Brightspace gives." }</p>
                    <p>{ "Each program is run against the assignment that you open above, or else the built-in one that it answers. Press a verdict to open that student’s code where it goes wrong." }</p>
                </div>
            }
            <div class="settings">
                <Menu
                    id="encoding"
                    label="Encoding of files that are not UTF-8"
                    options={[vec!["Unknown: leave them unsure".to_owned()], encoding_names()].concat()}
                    chosen={*encoding_choice}
                    on_choose={choose_encoding}
                />
            </div>
        </DropZone>
    }
}

#[derive(PartialEq, Properties)]
struct GridRowProps {
    row: usize,
    name: String,
    has_assignment: bool,
    report: Option<Report>,
    columns: Vec<String>,
    /// The address that a verdict leads to.
    workshop: String,
    on_open: Callback<(usize, String)>,
}

#[component]
fn GridRow(
    GridRowProps { row, name, has_assignment, report, columns, workshop, on_open }: &GridRowProps,
) -> Html {
    let opening = |check: String| {
        let row = *row;
        on_open.reform(move |_: MouseEvent| (row, check.clone()))
    };
    let alone = report.as_ref().filter(|_| !has_assignment);
    html! {
        <tr>
            <th scope="row" translate="no">{ name }</th>
            if let Some(finding) = alone.and_then(|report| report.findings.first()) {
                <td class={classes!("remark", finding.verdict.word())} colspan={columns.len().to_string()}>
                    <VerdictMark verdict={finding.verdict} />
                    <Sentence text={finding.detail.clone()} />
                </td>
            } else {
                for check in columns {
                    if let Some(finding) = report.as_ref().and_then(|report| report.finding(check)) {
                        <td class={finding.verdict.word()}>
                            <a href={workshop.clone()} title={finding.detail.replace('`', "")} onclick={opening(check.clone())}>
                                <VerdictMark verdict={finding.verdict} />
                                <span class="visually-hidden">{ format!("{name}, {check}: ") }</span>
                                { finding.verdict.word() }
                            </a>
                        </td>
                    } else {
                        <td />
                    }
                }
            }
        </tr>
    }
}
