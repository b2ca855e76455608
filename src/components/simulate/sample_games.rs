//! Single games from a roulette simulation: a fan of them, and one spin by spin.

use web_sys::Element;
use yew::prelude::*;

use crate::{
    browser,
    components::{
        chart::{Axis, Chart, Labels, Plot, Series, Shape, outline},
        parts::{Grid, Stepper, alert, alerts, status, tag},
    },
    link::Link,
    random::{Seed, TrialSeeds},
    roulette::plan::{Plan, Spin},
    text::{counted, grouped, signed, whole_number},
};

const MOST_GAMES: u64 = 30;
/// Long games make a thinner fan, since it is played on the page's own thread.
const MOST_SPINS_PLAYED: u64 = 300_000;
const REPLAY_ROWS: usize = 25;

fn bank_after(plan: &Plan, spins: &[Spin], count: usize) -> u64 {
    spins[..count].last().map_or(plan.bank, |spin| spin.bank)
}

fn bank_line(plan: &Plan, spins: &[Spin], stretches: usize) -> Vec<(f64, f64)> {
    let bank = |count| bank_after(plan, spins, count);
    outline(spins.len(), stretches, bank)
        .into_iter()
        .map(|count| (count as f64, bank(count) as f64))
        .collect()
}

fn banks_plot(series: Vec<Series>) -> Plot {
    let points = || series.iter().flat_map(|series| &series.points);
    let x =
        Axis::new("Spins", Labels::Whole, 0.0, points().map(|point| point.0).fold(0.0, f64::max));
    Plot { x, y: Axis::from_zero("Bank", Labels::Whole, points().map(|point| point.1)), series }
}

#[derive(PartialEq, Properties)]
pub struct FanProps {
    pub plan: Plan,
    pub seed: Seed,
    pub trials: u64,
}

#[component]
pub fn Fan(&FanProps { plan, seed, trials }: &FanProps) -> Html {
    let (mut series, mut rows) = (Vec::<Series>::new(), Vec::new());
    for trial in 0..trials.min(MOST_GAMES).min(MOST_SPINS_PLAYED / u64::from(plan.spins)) {
        let spins = plan.replay(TrialSeeds::of(seed).nth(trial));
        let end = bank_after(&plan, &spins, spins.len());
        let (name, class) = if end > plan.bank {
            ("Ends ahead", "thread")
        } else {
            ("Ends level or behind", "thread behind")
        };
        let is_named = series.iter().any(|earlier| earlier.name == name);
        series.push(Series {
            name: if is_named { "" } else { name },
            class,
            shape: Shape::Line,
            points: bank_line(&plan, &spins, 50),
        });
        rows.push(vec![grouped(trial + 1), grouped(spins.len()), grouped(end)]);
    }
    html! { <Chart title="Sample games" plot={banks_plot(series)} data={Grid::new(&["Trial", "Spins", "Final bank"], rows)} /> }
}

#[derive(PartialEq, Properties)]
pub struct ReplayProps {
    pub plan: Plan,
    pub seed: Seed,
    pub trials: u64,
    pub link: Link,
    pub on_link: Callback<Link>,
}

#[component]
pub fn GameReplay(ReplayProps { plan, seed, trials, link, on_link }: &ReplayProps) -> Html {
    let trial = link.get("trial").map(|text| whole_number(text, 1..=*trials));
    let number = trial.clone().and_then(Result::ok);
    let spins = use_memo((*plan, *seed, number), |(plan, seed, number)| {
        number.map(|number| plan.replay(TrialSeeds::of(*seed).nth(number - 1))).unwrap_or_default()
    });
    let section = use_node_ref();
    use_effect_with(number, {
        let section = section.clone();
        move |_| {
            if let Some(section) = section.cast::<Element>() {
                browser::focus(&section, "h2");
                section.scroll_into_view();
            }
        }
    });
    let number = match trial {
        None => return Html::default(),
        Some(Err(error)) => return alert(&format!("trial: {error}")),
        Some(Ok(number)) => number,
    };

    let last = spins.len();
    let asked = link.step("at", last);
    let at = asked.clone().ok().flatten().unwrap_or(last);
    let wheel = plan.rules().bet.wheel();
    let net = |count: usize| {
        signed(spins[count - 1].bank as f64 - bank_after(plan, &spins, count - 1) as f64, 0)
    };
    let rows = (1..=at).rev().take(REPLAY_ROWS).map(|count| {
        let Spin { stake, pocket, bank } = spins[count - 1];
        vec![grouped(count), grouped(stake), wheel.call(pocket), net(count), grouped(bank)]
    });
    let table = Grid::new(&["Spin", "Stake", "Number", "Result", "Bank"], rows.collect());
    let sentence = match spins[..at].last() {
        None => format!("The game starts with {}.", counted(plan.bank, "chip")),
        Some(spin) => format!(
            "A stake of {} meets {}, which leaves {}.",
            grouped(spin.stake),
            wheel.call(spin.pocket),
            counted(spin.bank, "chip")
        ),
    };
    let plot = banks_plot(vec![
        Series {
            name: "",
            class: "thread",
            shape: Shape::Line,
            points: bank_line(plan, &spins, 150),
        },
        Series {
            name: "Bank so far",
            class: "line",
            shape: Shape::Line,
            points: bank_line(plan, &spins[..at], 150),
        },
    ]);
    let on_move = on_link.reform({
        let link = link.clone();
        move |to: usize| link.with("at", to)
    });
    html! {
        <section ref={section} class="panel stack whole">
            <h2 tabindex="-1">{ format!("Trial {}, spin by spin", grouped(number)) }</h2>
            { alerts(asked.as_ref().err().map(String::as_str)) }
            <Stepper unit="Spin" {at} {last} {on_move} />
            { status("This spin", "", sentence.into()) }
            <div class="evidence">
                <Chart title="Bank in this game" {plot} data={table.clone()} />
                { tag("div", "tall", table.view("Latest spins")) }
            </div>
        </section>
    }
}
