//! Whole runs, with the schedule and its workers in one thread.

use std::rc::Rc;

use rules::{
    deck::history::History, loops::trace::Trace, random::Seed, roulette::replay::ReplayedGame,
};
use simulation::{
    DeckQuestion, Experiment,
    distribution::Distribution,
    estimate::GameFigures,
    fit::Fit,
    poker::PokerHand,
    runner::TaskRunner,
    schedule::{Finding, Schedule},
    seeds::TrialSeeds,
    shuffles::{order_number, rising_sequences},
};

use super::{link, study};
use crate::link::{CallLog, deck::read_setup, loops::LoopSettings, trial::replay_link};

/// Replies come in a scrambled order, with made-up timings that keep changing the batch sizes.
fn run_with(hash: &str, workers: usize) -> Vec<Finding> {
    let study = study(hash);
    let mut schedule = Schedule::new(&study);
    let mut chance = Seed(workers as u64).generator();
    let mut runners: Vec<_> = (0..workers).map(|_| TaskRunner::default()).collect();
    let mut tasks = Vec::new();
    for worker in 0..workers {
        tasks.extend(
            [schedule.next_batch(), schedule.next_solve()]
                .into_iter()
                .flatten()
                .map(|task| (worker, task)),
        );
    }
    while !tasks.is_empty() {
        let (worker, task) = tasks.swap_remove(chance.below(tasks.len() as u32) as usize);
        let task = postcard::from_bytes(&postcard::to_allocvec(&task).unwrap()).unwrap();
        let reply = runners[worker].carry_out(task);
        let reply = postcard::from_bytes(&postcard::to_allocvec(&reply).unwrap()).unwrap();
        tasks.extend(schedule.accept(reply, chance.below(60).into()).map(|next| (worker, next)));
    }
    assert!(schedule.is_finished());
    schedule.findings().cloned().map(Rc::unwrap_or_clone).collect()
}

fn run(hash: &str) -> Finding {
    run_with(hash, 1).remove(0)
}

fn fit(hash: &str) -> Fit {
    let finding = run(&format!("{hash}&trials=40000"));
    Fit::of(&finding.experiment, &Distribution::of(&finding))
}

#[test]
fn the_number_of_workers_does_not_matter() {
    for hash in [
        "#/roulette/simulate?system=all&spins=12&trials=3000",
        "#/deck/simulate?experiment=positions&trials=3000",
    ] {
        for (alone, shared) in run_with(hash, 1).into_iter().zip(run_with(hash, 5)) {
            assert_eq!((alone.tally, alone.answer), (shared.tally, shared.answer));
        }
    }
}

#[test]
fn neighbouring_seeds_share_no_trials() {
    for seed in 0..1000 {
        let [this, next] = [seed, seed + 1].map(|seed| TrialSeeds::of(Seed(seed)).nth(0).0);
        assert!(this.abs_diff(next) > simulation::MOST_TRIALS);
    }
}

#[test]
fn right_experiments_fit_their_exact_answers() {
    for hash in [
        "#/roulette/simulate?system=martingale&limit=50",
        "#/roulette/simulate?system=paroli&bet=dozen&wheel=classic&spins=30",
        "#/roulette/simulate?system=labouchere&wheel=fair&spins=10",
        "#/roulette/simulate?system=bold&bet=number&goal=250",
        "#/roulette/simulate?system=oscar&wheel=french&unit=3&floor=70&spins=30",
        "#/roulette/simulate?system=custom&wheel=french&bets=red:3.0-1&loss=plus-1&wait=1&spins=20",
        "#/loops/simulate?loop=blue",
        "#/loops/simulate?loop=orange",
        "#/deck/simulate?experiment=poker",
        "#/deck/simulate?experiment=orders&method=naive&cards=4",
        "#/deck/simulate?experiment=orders&method=riffle&riffles=2&cards=5",
        "#/deck/simulate?experiment=positions&method=fair",
        "#/deck/simulate?experiment=positions&method=fair&cards=2",
        "#/deck/simulate?experiment=riffles&riffles=6",
    ] {
        assert!(matches!(fit(hash), Fit::Tested { p, .. } if p > 0.001), "{hash}: {:?}", fit(hash));
    }
}

#[test]
fn mistakes_and_bad_shuffles_miss_the_curve() {
    for hash in [
        "#/loops/simulate?loop=blue&mistakes=eleven-draws",
        "#/loops/simulate?loop=orange&mistakes=one-to-nine",
        "#/loops/simulate?loop=orange&mistakes=reports-hits",
        "#/deck/simulate?experiment=poker&method=riffle&riffles=3",
        "#/deck/simulate?experiment=positions&method=naive",
    ] {
        assert!(fit(hash).sentence("the model").starts_with("The sample does not fit"), "{hash}");
    }
}

#[test]
fn every_system_loses_the_house_edge_on_its_stakes() {
    let games =
        ["wheel=american&spins=14", "wheel=french&floor=90&bets=red:3.17&loss=plus-1&spins=9"]
            .map(|game| format!("#/roulette/simulate?system=all&{game}&limit=50&trials=30000"));
    for finding in games.iter().flat_map(|hash| run_with(hash, 1)) {
        let Experiment::Roulette(plan) = &finding.experiment else { panic!() };
        let games = GameFigures::of(plan, &finding);
        for figure in [games.ahead, games.ruin, games.bank, games.staked, games.edge] {
            // Twice the 95% interval is about four standard errors.
            let (low, high) = figure.interval;
            assert!(
                (figure.value - figure.exact.unwrap()).abs() <= high - low + 1e-9,
                "{plan:?} {figure:?}"
            );
        }
    }
}

#[test]
fn a_roulette_trial_replays_to_its_bar() {
    let own = "bets=red:3.17&wait=1&loss=times-2&limit=20&atlimit=stop";
    for finding in run_with(&format!("#/roulette/simulate?system=all&{own}&spins=12&trials=500"), 1)
    {
        let Experiment::Roulette(plan) = finding.experiment else { panic!() };
        for bin in finding.tally.bins {
            assert_eq!(
                ReplayedGame::of(&plan, TrialSeeds::of(Seed(1)).nth(bin.example)).final_bank(),
                bin.outcome
            );
        }
    }
}

#[test]
fn a_loop_trial_replays_to_its_bar_in_the_stepper() {
    for query in [
        "loop=blue&val=7",
        "loop=blue&mistakes=eleven-draws.one-to-nine",
        "loop=orange",
        "loop=orange&mistakes=reports-hits",
    ] {
        let source = link(&format!("#/loops/simulate?{query}&trials=500"));
        let finding = run(&source.to_string());
        for bin in &finding.tally.bins {
            let replay = replay_link(&source, &finding.experiment, Seed(1), bin.example);
            let trace = Trace::of(&LoopSettings::read(&replay, Seed(0)).0.call);
            let line = &trace.printout.lines()[0];
            assert!(
                line.contains(&format!("found {} ", bin.outcome))
                    || line.contains(&format!("took {} ", bin.outcome)),
                "{line}"
            );
        }
    }
}

#[test]
fn a_shuffle_replays_to_its_bar_at_the_card_table() {
    for query in [
        "poker",
        "poker&method=riffle",
        "orders&method=naive&cards=4",
        "positions&method=fair&cards=6",
        "riffles&cards=30",
    ] {
        let source = link(&format!("#/deck/simulate?experiment={query}&trials=300"));
        let finding = run(&source.to_string());
        let Experiment::Deck(question, shuffler) = finding.experiment else { panic!() };
        for bin in &finding.tally.bins {
            let replay = replay_link(&source, &finding.experiment, Seed(1), bin.example);
            let log =
                CallLog::read(&replay, &History::of_game(&read_setup(&replay, Seed(0)).0).unwrap());
            let table = log.history.table_at(log.history.calls().len());
            let cards: Vec<u8> = table
                .deck
                .cards()
                .iter()
                .map(|card| (card.face() + shuffler.cards - 52) as u8)
                .collect();
            let outcome = bin.outcome as usize;
            let count = shuffler.cards;
            match question {
                DeckQuestion::Poker => assert_eq!(
                    PokerHand::of(std::array::from_fn(|i| table.hands[0].cards[i].face() as u8))
                        as usize,
                    outcome
                ),
                DeckQuestion::Orders => assert_eq!(order_number(&cards), bin.outcome),
                DeckQuestion::Positions => {
                    assert_eq!(usize::from(cards[outcome % count]), outcome / count)
                }
                DeckQuestion::Riffles => assert_eq!(rising_sequences(&cards), bin.outcome),
            }
        }
    }
}

#[test]
fn the_csv_has_a_row_for_each_outcome_seen_or_possible() {
    let csv = |hash| {
        let finding = run(hash);
        Distribution::of(&finding).table(&finding.experiment).csv()
    };
    let fair = csv("#/roulette/simulate?system=flat&wheel=fair&spins=2&trials=1");
    let mut rows = fair.lines();
    assert_eq!(rows.next(), Some("outcome,count,observed,exact"));
    assert_eq!(
        rows.map(|row| row.replace(",1,1,", ",0,0,")).collect::<Vec<_>>(),
        ["98,0,0,0.25", "100,0,0,0.5", "102,0,0,0.25"]
    );

    let unsolved = csv("#/roulette/simulate?system=labouchere&trials=1");
    assert!(unsolved.lines().count() == 2 && unsolved.ends_with(",1,1,\r\n"));
    let last = csv("#/loops/simulate?loop=orange&trials=1")
        .lines()
        .last()
        .unwrap()
        .rsplit(',')
        .next()
        .unwrap()
        .parse::<f64>()
        .unwrap();
    assert!((1e-12..1.2e-12).contains(&last));
}

/// The site's tests hold real workers to the same file.
#[test]
fn a_seed_fixes_the_counts() {
    for line in include_str!("../../tests/fixtures/simulations.txt").lines() {
        let (hash, expected) = line.split_once(' ').unwrap();
        let counts: Vec<_> = run(hash).tally.bins.iter().map(|bin| bin.count.to_string()).collect();
        assert_eq!(counts.join(" "), expected, "{hash}");
    }
}
