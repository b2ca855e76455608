//! Points, how output is compared, and rules about the source.

use marking::{assignment::MANIFEST, report::COMPILES};
use yew::prelude::*;

use super::{
    desk::{Desk, DeskProps},
    playing::WayProps,
};
use crate::{
    components::{
        hooks::use_own_focus_kept,
        parts::{Button, Glyph, Look, Menu, Switch, TextField},
    },
    teach::settings::{
        DEMANDS, IGNORE_PROMPTS, IN_ORDER, LENIENCIES, OUTPUT, POINTS, Settings, TOLERANCE,
        add_rule, set_leniency, set_number,
    },
};

const MOST_FIELDS: usize = 100;

#[component]
pub(super) fn SettingsForm(WayProps { desk, on_close }: &WayProps) -> Html {
    // A mistake leaves the grader with no checks to name, and the fields must stay to mend it.
    let known = use_mut_ref(Vec::new);
    if let Some(report) = desk.rehearsed.last_rehearsal().and_then(|own| own.solution.as_ref()) {
        let names = report.findings.iter().map(|finding| finding.check.clone());
        known.replace(names.filter(|name| name != COMPILES).collect());
    }
    let settings = Settings::of(&desk.assignment);
    let mut checks = known.borrow().clone();
    let mut others = settings.as_ref().map(Settings::checks_with_points).unwrap_or_default();
    others.retain(|name| !checks.contains(name));
    checks.extend(others);
    let switching = |key| {
        desk.callback(move |desk, is_on| {
            desk.attempt(|assignment| set_leniency(assignment, key, is_on));
        })
    };
    html! {
        <>
            <div class="row spread">
                <h3 tabindex="-1">{ "Points" }</h3>
                <Button label="Done" look={Look::Quiet} on_press={on_close} />
            </div>
            if let Some(settings) = settings {
                <div class="settings points-of-checks" role="group" aria-label="Points">
                    if checks.is_empty() {
                        <p class="hint">{ "Each check will be listed here, and is worth one point to begin with." }</p>
                    }
                    for (index, check) in checks.into_iter().enumerate().take(MOST_FIELDS) {
                        <NumberField key={check.clone()} {desk} id={format!("points-{index}")} label={check.clone()} table={POINTS} value={settings.text(POINTS, &check)} name={check.clone()} default="1" />
                    }
                </div>
                <h3>{ "Comparing what is printed" }</h3>
                <div class="options">
                    for (key, label) in LENIENCIES {
                        <Switch {label} is_on={settings.is_on(OUTPUT, key)} on_change={switching(key)} />
                    }
                    <NumberField {desk} id="tolerance" label="Numbers within" table={OUTPUT} name={TOLERANCE} value={settings.text(OUTPUT, TOLERANCE)} default="0" />
                </div>
                if settings.is_on(OUTPUT, IGNORE_PROMPTS) {
                    <p class="hint">{ "A prompt is your last sentence before an answer, if it ends in : or ?, or is not followed by a line break. One with a number that you work out must match word for word. Any other line in a prompt’s place is left for you to judge." }</p>
                }
                if settings.is_on(OUTPUT, IN_ORDER) {
                    <p class="hint">{ "Extra lines are not read, so a program that prints both the right message and a wrong one passes." }</p>
                }
                <Rules {desk} />
            }
            <div class="row">
                <Button label={format!("More, in {MANIFEST}")} look={Look::Quiet} on_press={desk.callback(|desk, ()| desk.go_to(MANIFEST, 1))} />
            </div>
        </>
    }
}

#[derive(PartialEq, Properties)]
struct NumberFieldProps {
    desk: Desk,
    id: AttrValue,
    label: AttrValue,
    table: &'static str,
    name: AttrValue,
    value: String,
    default: &'static str,
}

#[component]
fn NumberField(props: &NumberFieldProps) -> Html {
    let NumberFieldProps { desk, id, label, table, name, value, default } = props;
    let problem = use_state_eq(|| None);
    let on_change = desk.callback({
        let (problem, table, name) = (problem.setter(), *table, name.clone());
        move |desk, typed: String| {
            let result = desk.change(|assignment| set_number(assignment, table, &name, &typed));
            problem.set(result.err().map(|refusal| refusal.to_string()));
        }
    });
    html! {
        <TextField {id} {label} value={value.clone()} placeholder={*default} takes_any_text=true problem={(*problem).clone()} {on_change} />
    }
}

#[component]
fn Rules(DeskProps { desk }: &DeskProps) -> Html {
    let rules = Settings::of(&desk.assignment).map(|own| own.rules()).unwrap_or_default();
    let section = use_own_focus_kept(rules.len(), "input");
    let method = use_state_eq(String::new);
    let demand = use_state_eq(|| 0);
    let problem = use_state_eq(|| None);
    let onsubmit = desk.callback({
        let (method, demand, problem) = (method.clone(), demand.clone(), problem.setter());
        move |desk, event: SubmitEvent| {
            event.prevent_default();
            let result = desk.change(|own| add_rule(own, &method, DEMANDS[*demand].1));
            problem.set(result.err().map(|refusal| refusal.to_string()));
            method.set(String::new());
        }
    });
    let (on_input, on_choose) = (method.setter(), demand.setter());
    html! {
        <div ref={section} class="stack">
            <h3>{ "Rules about the source" }</h3>
            if !rules.is_empty() {
                <ul class="entries" aria-label="Rules">
                    for rule in rules {
                        <li>
                            <div><code translate="no">{ &rule.summary }</code></div>
                            <Button label={format!("Remove {}", rule.summary)} look={Look::Quiet} class="icon-only" icon={Glyph::Cross} on_press={desk.callback(move |desk, ()| desk.discard("The rule was removed.".into(), |own| rule.remove_from(own)))} />
                        </li>
                    }
                </ul>
            }
            <form class="settings" {onsubmit}>
                <TextField id="rule-method" label="The method" value={(*method).clone()} takes_any_text=true problem={(*problem).clone()} on_input={move |typed| on_input.set(typed)} />
                <Menu id="rule-demand" label="Must" options={DEMANDS.map(|(label, _)| label.to_owned()).to_vec()} chosen={*demand} on_choose={move |index| on_choose.set(index)} />
                <button class="button">{ "Add rule" }</button>
            </form>
        </div>
    }
}
