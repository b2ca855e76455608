//! The parameters of the three Simulate views.

use rules::{
    deck::Card,
    loops::{Loop, LoopCall},
    random::Seed,
};
use simulation::{
    DeckQuestion, Experiment, MOST_TRIALS, Study, Subject,
    shuffles::{MOST_RIFFLES, ShuffleMethod, Shuffler},
};
use text::{Keyword, grouped};

use super::{
    AT, Choice, EMBED, FieldSpec, Link, Name, PREDICT, Parameter, Problems, SEED, SOLUTIONS, View,
    loops::{LOOP, MISTAKES, VAL},
    parameter::{Number, OptionalNumber},
    plan::{self, LIMIT, SYSTEM},
    reader::LinkReader,
};

/// The table limit in a link that says nothing of the game.
const CASINO_LIMIT: u64 = 50;

pub(crate) const TRIALS: Number<u64> = Number {
    name: Name("trials"),
    label: "Trials",
    least: 1,
    most: MOST_TRIALS,
    default: 1_000_000,
};
/// The trials after which a run was cancelled, so that its link ends there too.
pub(crate) const STOP: OptionalNumber =
    OptionalNumber { name: Name("stop"), label: "Stop after", least: 0, most: MOST_TRIALS };
/// The game that is replayed spin by spin. It counts from 1.
pub(crate) const TRIAL: OptionalNumber =
    OptionalNumber { name: Name("trial"), label: "Trial", least: 1, most: MOST_TRIALS };

pub(crate) const RANDOM_LOOP: Choice<RandomLoop> =
    Choice { name: LOOP.name, label: LOOP.label, default: RandomLoop(Loop::Blue) };

pub(crate) const EXPERIMENT: Choice<DeckQuestion> =
    Choice { name: Name("experiment"), label: "Experiment", default: DeckQuestion::Poker };
const RIFFLES: Number<u32> =
    Number { name: Name("riffles"), label: "Riffles", least: 1, most: MOST_RIFFLES, default: 7 };

pub(crate) fn shuffle_parameter(question: DeckQuestion) -> Choice<ShuffleMethod> {
    let default = match question {
        DeckQuestion::Poker => ShuffleMethod::Fair,
        DeckQuestion::Orders | DeckQuestion::Positions => ShuffleMethod::Naive,
        DeckQuestion::Riffles => ShuffleMethod::Riffle,
    };
    Choice { name: Name("method"), label: "Shuffle", default }
}

fn deck_size(question: DeckQuestion) -> Number<u32> {
    let all = Card::FACES as u32;
    let (least, most, default) = match question {
        DeckQuestion::Poker => (all, all, all),
        DeckQuestion::Orders => (2, 5, 3),
        DeckQuestion::Positions | DeckQuestion::Riffles => (2, all, all),
    };
    Number { name: Name("cards"), label: "Cards", least, most, default }
}

/// The two loops that there is any point in repeating.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct RandomLoop(pub Loop);

impl Keyword for RandomLoop {
    const CHOICES: &'static [Self] = &[RandomLoop(Loop::Blue), RandomLoop(Loop::Orange)];

    fn keyword(self) -> &'static str {
        self.0.keyword()
    }
}

pub(crate) fn read_study(link: &Link, fallback: Seed) -> (Study, Problems) {
    let mut reader = LinkReader::new(link);
    let subject = match link.view {
        View::LoopSimulation => Subject::One(read_loop(&mut reader)),
        View::DeckSimulation => Subject::One(read_shuffle(&mut reader)),
        _ => {
            let subject = plan::read(&mut reader, link);
            reader.allow(&[TRIAL.name, AT.name]);
            subject
        }
    };
    let trials = reader.read(TRIALS);
    let seed = reader.read(SEED).unwrap_or(fallback);
    let stop = reader.read(OptionalNumber { most: trials, ..STOP });
    (Study { subject, trials, seed, stop }, reader.finish())
}

/// The fields that bear on this study. A refused one is always among them, so that it can be
/// mended.
pub(crate) fn study_fields(study: &Study, problems: &Problems) -> Vec<FieldSpec> {
    let mut fields = Vec::new();
    match &study.subject {
        Subject::Comparison(_) | Subject::One(Experiment::Roulette(_)) => {
            fields.extend(plan::fields());
        }
        Subject::One(Experiment::Loop(_)) => fields.push(VAL.field()),
        Subject::One(Experiment::Deck(question, shuffler)) => {
            let cards = deck_size(*question);
            if *question != DeckQuestion::Poker || problems.about(cards.name).is_some() {
                fields.push(cards.field());
            }
            if shuffler.method == ShuffleMethod::Riffle || problems.about(RIFFLES.name).is_some() {
                fields.push(RIFFLES.field());
            }
        }
    }
    fields.push(FieldSpec { default: grouped(TRIALS.default), is_long: true, ..TRIALS.field() });
    fields.push(SEED.field());
    fields
}

/// A link without a `limit` has none, but a link that says nothing of the game gets a casino's.
pub(crate) fn with_default_limit(link: &Link) -> Link {
    if link.without(&[TRIALS.name, SEED.name(), EMBED.name, PREDICT.name, SOLUTIONS.name])
        == Link::to(View::RouletteSimulation)
    {
        link.with(SYSTEM, SYSTEM.default).with(LIMIT, Some(CASINO_LIMIT))
    } else {
        link.clone()
    }
}

/// The link to the whole run. A trial of one run, or the place where it was cancelled, means nothing
/// in another.
pub(crate) fn whole_run(link: &Link) -> Link {
    link.without(&[TRIAL.name, AT.name, STOP.name])
}

/// The link to another experiment, with that experiment's own usual shuffle and deck.
pub(crate) fn with_experiment(link: &Link, question: DeckQuestion) -> Link {
    link.without(&[shuffle_parameter(question).name, deck_size(question).name])
        .with(EXPERIMENT, question)
}

fn read_loop(reader: &mut LinkReader) -> Experiment {
    let RandomLoop(method) = reader.read(RANDOM_LOOP);
    // Each trial brings its own seed.
    let sample = LoopCall::sample(method, Seed(0));
    let call = LoopCall { val: reader.read(VAL), mistakes: reader.read(MISTAKES), ..sample };
    if let Some(reason) = call.refusal() {
        reader.refuse(VAL.name, reason);
    }
    Experiment::Loop(call)
}

fn read_shuffle(reader: &mut LinkReader) -> Experiment {
    let question = reader.read(EXPERIMENT);
    let chosen = reader.read(shuffle_parameter(question));
    if question == DeckQuestion::Riffles && chosen != ShuffleMethod::Riffle {
        reader.refuse(
            shuffle_parameter(question).name,
            "The riffles experiment always riffles. Leave the method out.",
        );
    }
    let cards = reader.read(deck_size(question)) as usize;
    Experiment::Deck(question, Shuffler { method: chosen, cards, riffles: reader.read(RIFFLES) })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::link;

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
            let (_, problems) = read_study(&link(hash), Seed(0));
            let name = Name(name);
            assert!(
                problems.about(name).is_some() && problems.except(&[name]).is_empty(),
                "{hash}"
            );
        }
    }

    #[test]
    fn only_a_bare_link_gets_the_opening_limit() {
        let limit = |hash| with_default_limit(&link(hash)).text(LIMIT.name).is_some();
        assert_eq!(
            ["#/roulette/simulate?seed=1", "#/roulette/simulate?bank=50", "#/deck/simulate"]
                .map(limit),
            [true, false, false]
        );
        assert!(limit("#/roulette/simulate?solutions=off"));
    }
}
