//! A row for each student, with their grade and their verdicts.

use marking::{
    markbook::{Grade, Row},
    report::{Finding, Points},
};
use yew::prelude::*;

use super::{ClassHandle, points_field::PointsField};
use crate::{
    browser::address,
    components::{
        parts::{Menu, Switch},
        workshop::{checks::VerdictMark, sentence::Sentence},
    },
    link::{Link, java::to_student},
};

const ROWS_A_PAGE: usize = 100;
const MOST_OWN_POINTS: Points = Points(100_000);

#[derive(PartialEq, Properties)]
pub(super) struct LeadingProps {
    pub class: ClassHandle,
    /// The link that a student's is made from.
    pub workshop: Link,
}

#[component]
pub(super) fn Grid(LeadingProps { class, workshop }: &LeadingProps) -> Html {
    let page = use_state_eq(|| 0);
    let shows_only_open = use_state_eq(|| false);
    let state = class.read();
    let Some(book) = state.class.as_ref().map(|open| &open.markbook) else {
        return Html::default();
    };
    let columns: Vec<_> = book.columns().into_iter().map(String::from).collect();
    let listed: Vec<_> = (book.rows.iter().enumerate())
        .map(|(at, row)| (at, row, book.grade(row)))
        .filter(|(_, _, grade)| grade.open > 0 || !*shows_only_open)
        .collect();
    let pages: Vec<_> = listed.chunks(ROWS_A_PAGE).collect();
    let chosen = (*page).min(pages.len().saturating_sub(1));
    let name = |&(_, row, _): &(usize, &Row, Grade)| row.submission.name.clone();
    let options: Vec<_> = pages
        .iter()
        .map(|own| format!("{} to {}", name(&own[0]), name(&own[own.len() - 1])))
        .collect();
    let turn = {
        let page = page.setter();
        move |index| page.set(index)
    };
    let filter = {
        let shows_only_open = shows_only_open.setter();
        move |is_on| shows_only_open.set(is_on)
    };

    html! {
        <>
            <div class="panel grid" role="group" aria-label="Verdicts" tabindex="0">
                <table>
                    <thead>
                        <tr>
                            <th scope="col" class="plain">{ "Student" }</th>
                            <th scope="col" class="plain">{ "Grade" }</th>
                            for check in &columns {
                                <th scope="col" translate="no" title={check.clone()}>{ check }</th>
                            }
                        </tr>
                    </thead>
                    <tbody>
                        for &(at, row, grade) in pages.get(chosen).copied().unwrap_or_default() {
                            <GridRow key={at} {at} row={row.clone()} {grade} columns={columns.clone()} workshop={workshop.clone()} />
                        }
                    </tbody>
                </table>
            </div>
            <div class="settings under-grid">
                if pages.len() > 1 {
                    <Menu id="page" label="Students" {options} {chosen} on_choose={turn} />
                }
                <Switch label="Only open grades" is_on={*shows_only_open} on_change={filter} />
                <PointsField
                    label="Points that you give by hand, as for style"
                    points={Some(book.own_worth).filter(|&worth| worth > Points(0))}
                    most={MOST_OWN_POINTS}
                    placeholder="0"
                    on_change={class.callback(|class, points: Option<Points>| class.set_own_worth(points.unwrap_or_default()))}
                />
            </div>
        </>
    }
}

#[derive(PartialEq, Properties)]
struct GridRowProps {
    at: usize,
    row: Row,
    grade: Grade,
    columns: Vec<String>,
    workshop: Link,
}

#[component]
fn GridRow(GridRowProps { at, row, grade, columns, workshop }: &GridRowProps) -> Html {
    let name = &row.submission.name;
    let href = |check: Option<&str>| address::href(&to_student(workshop, *at, check));
    let cell = |finding: &Finding| {
        let changed = row.marks.changed.contains_key(&finding.check);
        html! {
            <td class={finding.verdict.word()}>
                <a href={href(Some(&finding.check))} title={finding.detail.replace('`', "")}>
                    <VerdictMark verdict={finding.verdict} />
                    <span class="visually-hidden">{ format!("{name}, {}: ", finding.check) }</span>
                    { finding.verdict.word() }
                    if let Some(points) = row.points(finding).filter(|_| changed) {
                        <span class="changed">{ format!(" given {points}") }</span>
                    }
                </a>
            </td>
        }
    };
    html! {
        <tr>
            <th scope="row">
                <a href={href(None)} translate="no">{ name }</a>
                if row.submission.is_late {
                    <span class="tag">{ "late" }</span>
                }
                if !row.submission.notes.is_empty() {
                    <span class="tag" title={row.submission.notes.join(" ")}>{ "note" }</span>
                }
            </th>
            <td class={classes!("grade", (grade.open > 0).then_some("open"))}>
                if let Some(points) = grade.points() {
                    <b>{ points.to_string() }</b>{ format!(" / {}", grade.out_of) }
                    if row.marks.total.is_some() {
                        <span class="changed">{ " given" }</span>
                    }
                } else if row.report.is_some() {
                    { "open" }
                }
            </td>
            if let [finding] = row.findings() {
                <td class={classes!("remark", finding.verdict.word())} colspan={columns.len().to_string()}>
                    <VerdictMark verdict={finding.verdict} />
                    <Sentence text={finding.detail.clone()} />
                </td>
            } else {
                for check in columns {
                    { row.findings().iter().find(|own| own.check == *check).map_or(html! { <td /> }, cell) }
                }
            }
        </tr>
    }
}
