//! A student's verdicts, with the teacher's own marks and comment.

use marking::{
    markbook::Row,
    report::{Finding, Points},
};
use text::{listed, quoted};
use web_sys::HtmlTextAreaElement;
use yew::prelude::*;

use super::{ClassHandle, points_field::PointsField};
use crate::{
    browser::{focus, scroll},
    components::{
        parts::{Alert, Button, Look, Switch},
        workshop::checks::{FindingItem, to_keep_in_view},
    },
    workshop::{open_program::Action, review::Review},
};

const LONGEST_COMMENT: &str = "20000";

#[derive(PartialEq, Properties)]
pub(in crate::components) struct MarksPaneProps {
    pub class: ClassHandle,
    pub row: usize,
    pub review: Review,
    pub on_action: Callback<Action>,
}

#[component]
pub(in crate::components) fn MarksPane(props: &MarksPaneProps) -> Html {
    let &MarksPaneProps { ref class, row, ref review, ref on_action } = props;
    let pane = use_node_ref();
    let in_view = to_keep_in_view(review);
    use_effect_with((row, review.sample.as_ref().map(|own| own.wants_more())), {
        let pane = pane.clone();
        move |_| {
            if focus::is_lost() {
                focus::on(&pane);
            }
            scroll::to_show(&pane, in_view);
        }
    });
    let state = class.read();
    let Some(book) = state.class.as_ref().map(|open| &open.markbook) else {
        return Html::default();
    };
    let Some(own) = book.rows.get(row) else { return Html::default() };
    let points_of = |finding: &Finding| {
        let check = finding.check.clone();
        let on_change = class.callback(move |class, points| {
            class.edit_marks(row, |marks| marks.set_points(&check, points));
        });
        html! {
            <PointsField
                label={format!("Points for {}", finding.check)}
                points={own.marks.changed.get(&finding.check).copied()}
                most={finding.worth}
                shows_most=true
                placeholder={finding.points().map_or("?".into(), |points| points.to_string())}
                {on_change}
            />
        }
    };
    let dropping = |check: String| {
        class.callback(move |class, ()| {
            class.edit_marks(row, |marks| marks.set_points(&check, None))
        })
    };
    // A stored verdict may be of an earlier build, whose steps are not this one's.
    let on_action = on_action.reform(|action| match action {
        Action::ShowFailure(finding) => Action::JudgeAndShow(finding.check),
        other => other,
    });
    let group = state.alike.iter().find(|group| group.contains(&row));
    let others = group.into_iter().flatten().filter(|&&other| other != row);
    let alike: Vec<_> = others.map(|&other| book.rows[other].submission.name.clone()).collect();
    let grade = book.grade(own);
    let give_own =
        class.callback(move |class, points| class.edit_marks(row, |marks| marks.own = points));
    let give_total = class.callback(move |class, points: Option<Points>| {
        class.edit_marks(row, |marks| {
            marks.total = points;
            marks.total_out_of = points.map(|_| grade.out_of);
        });
    });
    let write_comment = class.callback(move |class, event: InputEvent| {
        let text = event.target_unchecked_into::<HtmlTextAreaElement>().value();
        class.edit_marks(row, |marks| marks.comment = text);
    });

    html! {
        <section class="panel side checks marks" aria-label="Marks">
            <div ref={pane} class="verdicts" role="group" aria-label="Verdicts and points" tabindex="0">
                if own.submission.is_late {
                    <p class="note">{ "The course site says that this was late." }</p>
                }
                for note in &own.submission.notes {
                    <p class="note">{ note }</p>
                }
                if !alike.is_empty() {
                    <p class="note">{ format!("But for names, comments, braces and layout, this is the same as the work of {}.", listed(&alike, "and")) }</p>
                }
                for (check, points) in own.stranded_marks() {
                    <div class="alert row" role="alert">
                        <span>{ format!("You gave {} for {}, which no longer counts.", points.counted(), quoted(check)) }</span>
                        <Button label={format!("Drop the mark for {check}")} look={Look::Quiet} on_press={dropping(check.to_owned())} />
                    </div>
                }
                <FilesMarked {class} {row} own={own.clone()} />
                if own.report.is_none() || review.is_checking {
                    <p role="status" aria-label="Check status">{ if review.is_checking || state.is_running() { "Checking" } else { "Not checked yet" } }</p>
                }
                <ul aria-label="Verdicts">
                    for finding in own.findings() {
                        <FindingItem
                            key={format!("{row} {}", finding.check)}
                            finding={finding.clone()}
                            is_shown={review.shown.as_ref().is_some_and(|shown| shown.check == finding.check)}
                            sample={review.sample.clone().filter(|sample| sample.check == finding.check)}
                            on_action={Some(on_action.clone())}
                            points={points_of(finding)}
                        />
                    }
                </ul>
            </div>
            <div class="own-marks">
                if book.own_worth > Points(0) {
                    <PointsField key={row} label="Given by hand" points={own.marks.own} most={book.own_worth} shows_most=true placeholder="?" on_change={give_own} />
                }
                if grade.out_of > Points(0) {
                    <PointsField key={row} label="Whole grade" points={own.marks.total} most={grade.out_of} shows_most=true placeholder={grade.points().map_or("?".into(), |points| points.to_string())} on_change={give_total} />
                    if let Some(then) = own.marks.total_out_of.filter(|&then| then != grade.out_of) {
                        <Alert message={format!("That grade was out of {then}. Enter it again.")} />
                    }
                }
                <textarea aria-label="Comment" placeholder="A comment for the student" rows="2" maxlength={LONGEST_COMMENT} value={own.marks.comment.clone()} oninput={write_comment} />
            </div>
        </section>
    }
}

#[derive(PartialEq, Properties)]
struct FilesMarkedProps {
    class: ClassHandle,
    row: usize,
    own: Row,
}

/// For an old copy that competes with the real one, or a stray file that does not compile.
#[component]
fn FilesMarked(&FilesMarkedProps { ref class, row, ref own }: &FilesMarkedProps) -> Html {
    let files: Vec<_> = own.submission.files.iter().filter(|file| file.is_java()).collect();
    let choosing = |name: String| {
        class.callback(move |class, is_marked: bool| {
            class.edit_marks(row, |marks| marks.set_marked(&name, is_marked));
        })
    };
    let marked = files.len() - own.marks.left_out.len().min(files.len());
    html! {
        if files.len() > 1 {
            <details class="files-marked" open={own.submission.has_rival_files()}>
                <summary>{ format!("Files that are marked: {marked} of {}", files.len()) }</summary>
                <div class="row" translate="no">
                    for file in files {
                        <Switch label={file.name.clone()} is_on={!own.marks.left_out.contains(&file.name)} on_change={choosing(file.name.clone())} />
                    }
                </div>
            </details>
        }
    }
}
