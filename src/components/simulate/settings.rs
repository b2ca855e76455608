//! The ready questions above a run, and its settings.

use rules::roulette::plan::{Plan, SimulatedWheel, Wager};
use simulation::{DeckQuestion, Experiment, Study, Subject, shuffles::ShuffleMethod};
use yew::prelude::*;

use crate::{
    components::{
        hooks::LinkHandle,
        parts::{Choices, KeywordMenu, MistakeSwitches, SettingsForm},
    },
    link::{
        Problems,
        loops::MISTAKES,
        plan::{BET, SYSTEM, SystemChoice, WHEEL, in_the_sentence, with_system},
        simulate::{
            EXPERIMENT, RANDOM_LOOP, RandomLoop, shuffle_parameter, study_fields, with_experiment,
        },
    },
};

#[derive(PartialEq, Properties)]
pub(super) struct QuestionsProps {
    pub subject: Subject,
    pub link: LinkHandle,
}

#[component]
pub(super) fn Questions(QuestionsProps { subject, link }: &QuestionsProps) -> Html {
    let choices = match subject {
        Subject::Comparison(plan) => {
            html! { <SystemChoices plan={plan.clone()} chosen={SystemChoice::All} link={link.clone()} /> }
        }
        Subject::One(Experiment::Roulette(plan)) => {
            html! {
                <SystemChoices
                    plan={plan.clone()}
                    chosen={SystemChoice::from(&plan.method)}
                    link={link.clone()}
                />
            }
        }
        Subject::One(Experiment::Loop(call)) => html! {
            <>
                <Choices<RandomLoop>
                    legend={RANDOM_LOOP.label}
                    chosen={RandomLoop(call.method)}
                    on_choose={link.setter(RANDOM_LOOP)}
                />
                <MistakeSwitches call={call.clone()} on_change={link.setter(MISTAKES)} />
            </>
        },
        Subject::One(Experiment::Deck(question, _)) => html! {
            <Choices<DeckQuestion>
                legend={EXPERIMENT.label}
                chosen={*question}
                on_choose={link.callback(with_experiment)}
            />
        },
    };
    html! { <div class="options questions">{ choices }</div> }
}

#[derive(PartialEq, Properties)]
struct SystemChoicesProps {
    plan: Plan,
    chosen: SystemChoice,
    link: LinkHandle,
}

#[component]
fn SystemChoices(&SystemChoicesProps { ref plan, chosen, ref link }: &SystemChoicesProps) -> Html {
    // The goal that Bold play was given, where the user had set none.
    let lent_goal = use_mut_ref(|| None);
    let plan = plan.clone();
    let on_choose = link.callback(move |link, choice| {
        with_system(link, &plan, choice, &mut lent_goal.borrow_mut())
    });
    html! { <Choices<SystemChoice> legend={SYSTEM.label} {chosen} {on_choose} /> }
}

#[derive(PartialEq, Properties)]
pub(super) struct StudySettingsProps {
    pub study: Study,
    pub problems: Problems,
    pub link: LinkHandle,
    pub on_run: Callback<()>,
}

#[component]
pub(super) fn StudySettings(
    StudySettingsProps { study, problems, link, on_run }: &StudySettingsProps,
) -> Html {
    let has_sentence = study.subject.own_system().is_some();
    let elsewhere = if has_sentence { in_the_sentence() } else { Vec::new() };
    let mut fields = study_fields(study, problems);
    fields.retain(|field| !elsewhere.contains(&field.name));
    html! {
        <SettingsForm
            link={link.clone()}
            {fields}
            problems={problems.without(&elsewhere)}
            submit_label="Run"
            on_submit={on_run}
        >
            if let Some(plan) = study.subject.plan() {
                <KeywordMenu<SimulatedWheel>
                    parameter={WHEEL}
                    chosen={plan.wheel}
                    on_choose={link.setter(WHEEL)}
                />
                if !has_sentence || problems.about(BET.name).is_some() {
                    <KeywordMenu<Wager>
                        parameter={BET}
                        chosen={plan.wager}
                        on_choose={link.setter(BET)}
                    />
                }
            }
            if let Subject::One(Experiment::Deck(question, shuffler)) = study.subject {
                // Riffles has no choice of shuffle, unless a link has made a wrong one.
                if question != DeckQuestion::Riffles || shuffler.method != ShuffleMethod::Riffle {
                    <Choices<ShuffleMethod>
                        legend={shuffle_parameter(question).label}
                        chosen={shuffler.method}
                        on_choose={link.setter(shuffle_parameter(question))}
                    />
                }
            }
        </SettingsForm>
    }
}
