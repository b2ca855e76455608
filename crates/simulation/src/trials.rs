//! The hot loops: a batch of trials of each experiment.

use std::ops::Range;

use rules::{
    loops::{Loop, LoopCall, Mistake, ORANGE_HITS, draw_up_to},
    random::{Generator, Seed},
    roulette::player::{Bettor, PlanRules, SystemJob},
};

use crate::{
    DeckQuestion, Experiment,
    poker::PokerHand,
    seeds::TrialSeeds,
    shuffles::{SORTED, Shuffler, order_number, rising_sequences},
    tally::{Counter, Tally},
};

pub(super) fn run(experiment: &Experiment, seed: Seed, trials: Range<u64>) -> Tally {
    let batch = Batch { seeds: TrialSeeds::of(seed), trials };
    match experiment {
        Experiment::Roulette(plan) => plan.apply(batch),
        Experiment::Loop(call) => loops(call, batch),
        Experiment::Deck(question, shuffler) => shuffles(*question, shuffler, batch),
    }
}

struct Batch {
    seeds: TrialSeeds,
    trials: Range<u64>,
}

impl Batch {
    // A function of its own for each experiment leaves the most registers to its inner loop.
    #[inline(never)]
    fn each(self, mut trial: impl FnMut(&mut Generator, &mut Counter, u64)) -> Tally {
        let mut counter = Counter::new();
        for number in self.trials.clone() {
            trial(&mut self.seeds.nth(number).generator(), &mut counter, number);
        }
        counter.finish(self.trials.end - self.trials.start)
    }
}

impl SystemJob for Batch {
    type Output = Tally;

    fn run<B: Bettor>(self, rules: PlanRules<B>) -> Tally {
        self.each(move |generator, counter, trial| {
            let (bank, staked) = rules.play(generator);
            counter.count(bank, trial);
            counter.add_game(rules.course.bank, rules.course.least_bank, bank, staked);
        })
    }
}

/// `blue` and `orange` without their printing. A test holds them equal to the stepper.
fn loops(call: &LoopCall, batch: Batch) -> Tally {
    let val = call.val;
    let highest = call.highest_draw();
    let blue_draws = call.blue_draws();
    if call.method == Loop::Blue {
        return batch.each(move |generator, counter, trial| {
            let hits = (0..blue_draws).filter(|_| draw_up_to(highest, generator) == val).count();
            counter.count(hits as u64, trial);
        });
    }
    let reports_hits = call.makes(Mistake::ReportsHits);
    batch.each(move |generator, counter, trial| {
        let mut hits = 0;
        let mut draws = 0;
        generator.draw_until_none(highest as u32, |draw| {
            hits += i32::from(draw as i32 == val - 1);
            draws += 1;
            (hits < ORANGE_HITS).then_some(highest as u32)
        });
        counter.count(if reports_hits { hits } else { draws } as u64, trial);
    })
}

fn shuffles(question: DeckQuestion, shuffler: &Shuffler, batch: Batch) -> Tally {
    match question {
        DeckQuestion::Orders => each_shuffle(shuffler, batch, |cards, counter, trial| {
            counter.count(order_number(cards), trial);
        }),
        DeckQuestion::Riffles => each_shuffle(shuffler, batch, |cards, counter, trial| {
            counter.count(rising_sequences(cards), trial);
        }),
        DeckQuestion::Poker => each_shuffle(shuffler, batch, |cards, counter, trial| {
            let hand = PokerHand::of([cards[0], cards[1], cards[2], cards[3], cards[4]]);
            counter.count(hand.outcome() as u64, trial);
        }),
        DeckQuestion::Positions => each_shuffle(shuffler, batch, |cards, counter, trial| {
            for (place, &card) in cards.iter().enumerate() {
                counter.count_small(usize::from(card) * cards.len() + place, trial);
            }
        }),
    }
}

fn each_shuffle(
    shuffler: &Shuffler,
    batch: Batch,
    count: impl Fn(&[u8], &mut Counter, u64),
) -> Tally {
    let mut packets = Vec::new();
    batch.each(move |generator, counter, trial| {
        let mut pack = SORTED;
        let cards = &mut pack[..shuffler.cards];
        shuffler.shuffle(cards, &mut packets, generator);
        count(cards, counter, trial);
    })
}
