//! The parameters of the three Simulate views, and the links that replay one of their trials.

use super::{Link, Problems, Reader, View, loops::read_mistakes};
use crate::{
    deck::{self, Card},
    loops::{Call, Loop},
    random::{Seed, TrialSeeds},
    roulette::{BANK_LIMIT, plan::Plan, systems::System},
    simulation::{
        DeckQuestion, Experiment, MOST_TRIALS, Study, Subject,
        shuffles::{MOST_RIFFLES, Method, Shuffler},
    },
    text::{Keyword, grouped},
};

const USUAL_TRIALS: u64 = 1_000_000;
const MOST_BANK: u64 = 1_000_000;
const MOST_SPINS: u32 = 100_000;

/// None is the comparison of them all.
impl Keyword for Option<System> {
    const CHOICES: &'static [Self] = {
        use System::*;
        &[
            Some(Flat),
            Some(Martingale),
            Some(Paroli),
            Some(DAlembert),
            Some(Fibonacci),
            Some(Labouchere),
            Some(Bold),
            None,
        ]
    };

    fn keyword(self) -> &'static str {
        self.map_or("all", System::keyword)
    }
}

/// The two loops that there is any point in repeating.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct RandomLoop(pub Loop);

impl Keyword for RandomLoop {
    const CHOICES: &'static [Self] = &[RandomLoop(Loop::Blue), RandomLoop(Loop::Orange)];

    fn keyword(self) -> &'static str {
        self.0.keyword()
    }
}

impl Study {
    pub fn read(link: &Link, fallback: Seed) -> (Study, Problems) {
        let mut reader = Reader::new(link);
        let subject = match link.view {
            View::LoopSimulation => Subject::One(read_loop(&mut reader)),
            View::DeckSimulation => Subject::One(read_shuffle(&mut reader)),
            _ => read_plan(&mut reader),
        };
        let trials = reader.number("trials", 1..=MOST_TRIALS).unwrap_or(USUAL_TRIALS);
        (Study { subject, trials, seed: reader.seed().unwrap_or(fallback) }, reader.finish())
    }
}

/// A link without a `limit` has none, but a link that says nothing of the game gets a casino's.
pub(crate) fn with_opening_question(link: Link) -> Link {
    let is_bare = link.without(&["trials", "seed"]) == Link::to(View::RouletteSimulation);
    if is_bare { link.with("system", System::Martingale.keyword()).with("limit", 50) } else { link }
}

/// The link to the same game under another system, or under all of them.
pub(crate) fn with_system(link: &Link, plan: &Plan, system: Option<System>) -> Link {
    let link = link.with("system", system.keyword());
    match plan.under(system.unwrap_or(System::Flat)).goal {
        goal if goal == plan.goal => link,
        Some(goal) => link.with("goal", goal),
        None => link.without(&["goal"]),
    }
}

fn read_plan(reader: &mut Reader) -> Subject {
    let usual = Plan::default();
    let system = reader.choice("system").unwrap_or(Some(usual.system));
    let plan = Plan {
        system: system.unwrap_or(usual.system),
        wheel: reader.choice("wheel").unwrap_or(usual.wheel),
        wager: reader.choice("bet").unwrap_or(usual.wager),
        bank: reader.number("bank", 1..=MOST_BANK).unwrap_or(usual.bank),
        unit: reader.number("unit", 1..=MOST_BANK).unwrap_or(usual.unit),
        limit: reader.optional_number("limit", 1..=BANK_LIMIT),
        goal: reader.optional_number("goal", 2..=BANK_LIMIT),
        spins: reader.number("spins", 1..=MOST_SPINS).unwrap_or(usual.spins),
    };
    match plan.goal {
        None if system == Some(System::Bold) => {
            reader.refuse("goal", &"Bold play needs a goal to aim at. Enter one above the bank.")
        }
        Some(goal) if goal <= plan.bank => {
            reader.refuse(
                "goal",
                &format!("The goal must be above the bank of {}.", grouped(plan.bank)),
            );
        }
        _ => {}
    }
    reader.allow(&["trial", "at"]);
    if system.is_some() {
        Subject::One(Experiment::Roulette(plan))
    } else {
        Subject::Comparison(plan)
    }
}

fn read_loop(reader: &mut Reader) -> Experiment {
    let RandomLoop(method) = reader.choice("loop").unwrap_or(RandomLoop(Loop::Blue));
    // Each trial brings its own seed.
    let mut call = Call::sample(method, Seed(0));
    call.val = reader.number("val", i32::MIN..=i32::MAX).unwrap_or(call.val);
    call.mistakes = read_mistakes(reader);
    if let Some(reason) = call.refusal() {
        reader.refuse("val", &reason);
    }
    Experiment::Loop(call)
}

fn read_shuffle(reader: &mut Reader) -> Experiment {
    let question = reader.choice("experiment").unwrap_or(DeckQuestion::Poker);
    let all = Card::FACES as u32;
    let (usual_method, usual_cards, allowed) = match question {
        DeckQuestion::Poker => (Method::Fair, all, all..=all),
        DeckQuestion::Orders => (Method::Naive, 3, 2..=5),
        DeckQuestion::Positions => (Method::Naive, all, 2..=all),
        DeckQuestion::Riffles => (Method::Riffle, all, 2..=all),
    };
    let method = reader.choice("method").unwrap_or(usual_method);
    if question == DeckQuestion::Riffles && method != Method::Riffle {
        reader.refuse("method", &"The riffles experiment always riffles. Leave the method out.");
    }
    let cards = reader.number("cards", allowed).unwrap_or(usual_cards) as usize;
    let riffles = reader.number("riffles", 1..=MOST_RIFFLES).unwrap_or(7);
    Experiment::Deck(question, Shuffler { method, cards, riffles })
}

/// Where one trial of the run at `link` can be watched. Trials count from 0 here and from 1 in links.
pub(crate) fn replay_link(link: &Link, experiment: &Experiment, seed: Seed, trial: u64) -> Link {
    let seed = TrialSeeds::of(seed).nth(trial);
    match experiment {
        Experiment::Roulette(_) => link.without(&["at"]).with("trial", trial + 1),
        Experiment::Loop(call) => {
            let stepper = Link { view: View::Loops, ..link.without(&["trials"]) };
            stepper.with("loop", call.method.keyword()).with("seed", seed)
        }
        Experiment::Deck(question, shuffler) => {
            use deck::call::Call;
            // A smaller deck is what is left when the other cards have been dealt.
            let mut calls = Vec::from_iter(
                (shuffler.cards < Card::FACES).then(|| Call::Deal(Card::FACES - shuffler.cards)),
            );
            calls.extend(match shuffler.method {
                Method::Fair => vec![Call::Shuffle],
                Method::Naive => vec![Call::NaiveShuffle],
                Method::Riffle => vec![Call::Riffle; shuffler.riffles as usize],
            });
            let is_poker = *question == DeckQuestion::Poker;
            calls.extend(is_poker.then_some(Call::Deal(5)));
            let calls: Vec<String> = calls.iter().map(Call::to_string).collect();
            Link::to(View::Deck)
                .with("seed", seed)
                .with("keep", 0)
                .with("do", calls.join("."))
                .with("spread", (!is_poker).keyword())
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::link::tests::link;

    #[test]
    fn what_cannot_be_run_is_refused_by_name() {
        for (hash, name) in [
            ("#/roulette/simulate?trials=1,000,000,001", "trials"),
            ("#/roulette/simulate?spins=100001", "spins"),
            ("#/roulette/simulate?bank=1000001", "bank"),
            ("#/roulette/simulate?system=bold", "goal"),
            ("#/roulette/simulate?goal=100", "goal"),
            ("#/loops/simulate?loop=red", "loop"),
            ("#/loops/simulate?loop=orange&val=11", "val"),
            ("#/loops/simulate?loop=orange&val=10&mistakes=one-to-nine", "val"),
            ("#/deck/simulate?experiment=orders&cards=6", "cards"),
            ("#/deck/simulate?experiment=riffles&method=naive", "method"),
        ] {
            let (_, problems) = Study::read(&link(hash), Seed(0));
            assert!(
                problems.about(name).is_some() && problems.except(&[name]).is_empty(),
                "{hash}"
            );
        }
    }

    #[test]
    fn only_a_bare_link_gets_the_opening_limit() {
        let limit = |hash| with_opening_question(link(hash)).get("limit").is_some();
        assert_eq!(
            ["#/roulette/simulate?seed=1", "#/roulette/simulate?bank=50", "#/deck/simulate"]
                .map(limit),
            [true, false, false]
        );
    }
}
