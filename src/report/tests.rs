//! What whole runs are said to show.

use simulation::{
    WorkerMessage,
    coordinator::{Coordinator, Snapshot},
    runner::TaskRunner,
};
use text::{TextTable, decimal};

use super::{
    files::{run_csv, run_stem},
    fit::FitNote,
    heat_map::{HeatMap, Move},
    histogram::Histogram,
    run::{answer, ending},
    systems::{SystemsCompared, figures},
};
use crate::{
    plot::{Frame, Ink, svg_file},
    testing::study,
};

fn run(hash: &str) -> Snapshot {
    let mut coordinator = Coordinator::new(&study(hash), 1);
    let mut runner = TaskRunner::default();
    let mut tasks = coordinator.hear(0, WorkerMessage::Ready, 0.0);
    while let Some(task) = tasks.pop() {
        let reply = runner.carry_out(task);
        tasks.extend(coordinator.hear(0, WorkerMessage::Replied { reply, milliseconds: 1.0 }, 0.0));
    }
    coordinator.snapshot()
}

fn shuffles(query: &str) -> Snapshot {
    run(&format!("#/deck/simulate?experiment={query}"))
}

fn verdict(run: &Snapshot, index: usize) -> String {
    FitNote::of(&run.findings[index], run.status).sentences.join(" ")
}

#[test]
fn the_headline_gives_the_loss_that_the_table_gives() {
    for query in ["limit=50", "system=labouchere", "bet=number&bank=100000&spins=100"] {
        let run = run(&format!("#/roulette/simulate?{query}&trials=3000"));
        let plan = run.study.subject.plan().unwrap();
        let row = &figures(plan, &run.findings[0]).rows[2];
        let shown = |cell: &str| cell.replace(',', "").parse::<f64>();
        let bank = shown(&row[2]).or(shown(&row[1])).unwrap();
        let change = decimal((plan.bank as f64 - bank).abs(), 0);
        assert!(answer(&run).contains(&format!(" {change} chips on average")), "{}", answer(&run));
    }
}

#[test]
fn too_few_riffles_are_held_against_a_fair_shuffle_whose_curve_is_on_the_chart() {
    let run = shuffles("riffles&riffles=4&trials=2000");
    assert!(verdict(&run, 0).starts_with("The sample does not fit a fair shuffle"));
    let plot = Histogram::of(&run.findings[0]).figure(None).plot;
    let fair = plot.series.iter().find(|series| series.ink == Ink::Dashed).unwrap();
    assert!(fair.heights().sum::<f64>() > 0.999);
}

#[test]
fn both_charts_of_orders_have_one_scale_and_a_test_against_fair() {
    let run = shuffles("orders&trials=20000");
    let [naive, fair] = [0, 1].map(|index| Histogram::in_run(&run, index).figure(None).plot.y);
    assert_eq!(naive, fair);
    assert!(verdict(&run, 0).starts_with("The sample does not fit a fair shuffle"));
    assert!(verdict(&run, 1).starts_with("The sample fits a fair shuffle"));
}

#[test]
fn no_verdict_is_drawn_from_noise() {
    for query in [
        "orders&method=riffle&riffles=20&trials=20000",
        "orders&cards=5&method=fair&trials=1000",
        "positions&method=riffle&riffles=20&trials=5000",
        "positions&method=naive&trials=1000",
        "positions&method=fair&trials=1000",
    ] {
        assert!(answer(&shuffles(query)).contains("too few trials to tell"), "{query}");
    }
    for hash in [
        "#/deck/simulate?experiment=riffles&riffles=20&trials=5000",
        "#/deck/simulate?experiment=poker&method=naive&trials=1000",
        "#/loops/simulate?mistakes=eleven-draws&trials=100",
    ] {
        assert!(verdict(&run(hash), 0).contains("too few trials to tell"), "{hash}");
    }
}

#[test]
fn a_heat_map_has_the_top_card_at_the_top_and_leaves_noise_uncoloured() {
    let run = shuffles("positions&method=fair&trials=1000");
    let plot = HeatMap::of(&run.findings[0], 52).figure(Move::default()).plot;
    let frame = Frame::of(&plot, 500.0);
    assert_eq!(Move::at(frame.values_at((frame.left + 1.0, frame.top + 1.0))), Move::default());
    assert!(plot.series[3].points.len() > 52 * 52 * 99 / 100);
}

#[test]
fn a_count_of_several_experiments_is_explained() {
    let run = run("#/roulette/simulate?system=all&spins=3&trials=1000");
    assert_eq!(ending(&run).unwrap(), "Done: 8,000 trials, 1,000 for each of 8 systems");
    assert_eq!(
        ending(&shuffles("orders&trials=10")).unwrap(),
        "Done: 20 trials, 10 for each of 2 shuffles"
    );
}

#[test]
fn files_name_their_experiment_and_seed_and_say_when_they_are_partial() {
    let orders = shuffles("orders&trials=10");
    assert_eq!(
        [0, 1].map(|index| run_stem(&orders, index)),
        ["naive-3-cards-seed-1", "fair-3-cards-seed-1"]
    );
    let table = TextTable::new(&["a"], [vec!["1".into()]]);
    assert_eq!(run_csv(&orders, table.clone()), "a\r\n1\r\n");

    let cut = run("#/roulette/simulate?system=paroli&spins=3&trials=50&stop=40");
    assert_eq!(run_stem(&cut, 0), "paroli-european-red-seed-1-partial");
    assert_eq!(run_csv(&cut, table), "a,partial\r\n1,40 of 50 trials\r\n");
}

#[test]
fn the_comparison_has_every_figure_of_every_system_in_its_csv_and_plain_colours_in_its_svg() {
    let run = run("#/roulette/simulate?system=all&wheel=fair&spins=1&trials=100");
    let compared = SystemsCompared::of(run.study.subject.plan().unwrap(), &run.findings);
    let rows = compared.unrounded().rows;
    assert_eq!(rows.len(), 8 * 5);
    assert_eq!([&rows[0][0], &rows[0][1], &rows[0][3]], ["flat", "Ends ahead", "0.5"]);
    let file = svg_file("Loss", "", &compared.figure().plot);
    assert!(file.contains("fill:#4a9c78") && !file.contains("var("));
}

#[test]
fn where_the_edge_depends_on_the_stake_the_exact_answer_gives_it() {
    let flat = run("#/roulette/simulate?system=flat&wheel=french&unit=3&spins=5&trials=10");
    assert_eq!(figures(flat.study.subject.plan().unwrap(), &flat.findings[0]).rows[4][2], "1.80%");
    let all = run("#/roulette/simulate?system=all&wheel=french&spins=2&trials=10");
    assert!(answer(&all).contains("loses 1.35% to 2.70% of what it stakes"));
}

#[test]
fn a_system_that_never_gets_to_bet_has_no_figure_that_is_not_a_number() {
    for game in ["wheel=french&wait=90&spins=95", "wheel=fair&bets=red.black&wait=1&spins=5"] {
        let run = run(&format!("#/roulette/simulate?system=custom&{game}&trials=10"));
        let plan = run.study.subject.plan().unwrap();
        let compared = SystemsCompared::of(plan, &run.findings);
        let shown = [
            answer(&run),
            figures(plan, &run.findings[0]).csv(),
            compared.table().csv(),
            svg_file("Loss", "", &compared.figure().plot),
        ];
        assert!(!shown.concat().contains("NaN"), "{shown:?}");
    }
}
