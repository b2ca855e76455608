//! Every parser, fed arbitrary text. Noise alone is refused at once, so most of the text is made of
//! words that the parser knows, in any order.

use proptest::{collection::vec, prelude::*, sample::select};
use rules::{
    deck::{Card, history::History},
    loops::{self, trace::Trace},
    random::Seed,
    roulette::{Console, replay::ReplayedGame, save},
};
use simulation::{Task, Work, WorkDone, runner::TaskRunner};
use test_support::seeded;
use text::{Keyword, grouped, whole_number};

use crate::link::{
    CallLog, Link, View,
    deck::read_setup,
    loops::LoopSettings,
    roulette::{RouletteSettings, read_console},
    simulate::read_study,
};

const NUMBERS: &str = "0|1|2|3|5|9|13|36|52|104|-1|+5|1,000|1.5|2147483647|-2147483648|\
    1000000|1000000000|18446744073709551615|99999999999999999999999999999999999999999";
const NAMES: &str = "wheel|seed|system|bet|bank|unit|limit|goal|spins|trials|loop|from|to|step|val|\
    at|mistakes|side|game|players|cards|shuffle|keep|do|swap|experiment|method|riffles|embed|predict|stop|\
    floor|bets|ladder|win|loss|atlimit|wait";
const VALUES: &str = "american|fair|all|bold|labouchere|number|green|blue|orange|on|double|orders|\
    positions|riffles|riffle|naive|less-than|no-update.one-to-nine|add.add|deal-5.return|top.mix-AS|\
    french|oscar|custom|red:3.0-00|dozen1.17:1000000|1.3.2.6|times-1000|minus-2|reset|stop";
const OWN_SYSTEM: &str = "wheel=french|wheel=fair|wheel=classic|wheel=american|bets=red.black|bets=0|\
    bets=17:1000000000|bets=odd:3.00|ladder=1000000|ladder=9.1|win=times-1000|loss=times-1000|\
    win=minus-9|loss=plus-1000|atlimit=stop|atlimit=reset|wait=1|wait=100|limit=1|limit=8|floor=99|\
    floor=1000000|goal=101|bank=1|bank=1000000|unit=7|unit=1000000|spins=1";

fn word(lists: &[&'static str]) -> impl Strategy<Value = String> + use<> {
    let words: Vec<_> = lists.iter().flat_map(|list| list.split('|')).map(String::from).collect();
    prop_oneof![9 => select(words), 1 => "(?s).{0,8}"]
}

fn text(lists: &[&'static str]) -> impl Strategy<Value = String> + use<> {
    vec(word(lists), 0..60).prop_map(|words| words.concat())
}

fn link(view: View) -> impl Strategy<Value = Link> {
    vec((word(&[NAMES]), word(&[NUMBERS, VALUES])), 0..8).prop_map(move |pairs| {
        let query: String = pairs.iter().map(|(name, value)| format!("&{name}={value}")).collect();
        Link::parse(&format!("#/{}?{query}", view.keyword())).unwrap()
    })
}

fn any_link() -> impl Strategy<Value = Link> {
    select(View::CHOICES).prop_flat_map(link)
}

proptest! {
    #![proptest_config(proptest::test_runner::Config { cases: 2000, ..seeded() })]

    #[test]
    fn an_address_that_is_read_is_read_the_same_once_written(hash in text(&["#/|loops|deck|?|&|=|%|%FF|+|.|)|amp;|%3F"])) {
        if let Some(link) = Link::parse(&hash) {
            prop_assert_eq!(Link::parse(&link.to_string()), Some(link));
        }
    }

    #[test]
    fn a_number_is_in_range_or_refused_with_it(words in vec(word(&[NUMBERS, " |,|.|-|_"]), 0..4)) {
        match whole_number(&words.concat(), -5..=5000) {
            Ok(number) => prop_assert_eq!(whole_number(&grouped(number), -5..=5000), Ok(number)),
            Err(error) => prop_assert!(error.to_string().ends_with("from -5 to 5,000.")),
        }
    }

    #[test]
    fn a_card_that_is_read_is_read_the_same_once_written(text in "[ 0-9AKTtSsh♠♥é]{0,4}|.{0,4}") {
        if let Ok(card) = text.parse::<Card>() {
            prop_assert_eq!(card.to_string().parse(), Ok(card));
        }
    }

    #[test]
    fn a_refusal_names_a_parameter_of_the_link(link in any_link()) {
        let problems = match link.view {
            View::Roulette => RouletteSettings::read(&link, Seed(1)).1,
            View::Console => read_console(&link).1,
            View::Lessons => link.problems(),
            View::Loops => LoopSettings::read(&link, Seed(1)).1,
            View::Deck => read_setup(&link, Seed(1)).1,
            _ => read_study(&link, Seed(1)).1,
        };
        let is_named = NAMES.split('|').any(|name| {
            problems.all().iter().any(|message| message.starts_with(&format!("{name}: ")))
        });
        prop_assert_eq!(is_named, !problems.allow_a_run());
    }

    #[test]
    fn any_loop_that_a_link_asks_for_can_be_walked(link in link(View::Loops)) {
        let trace = Trace::of(&LoopSettings::read(&link, Seed(1)).0.call);
        prop_assert!(trace.printout.lines().len() as u64 <= loops::MOST_LINES + 50);
    }

    #[test]
    fn any_log_that_a_link_asks_for_has_all_its_cards(link in link(View::Deck)) {
        let (setup, problems) = read_setup(&link, Seed(1));
        if problems.allow_a_run() {
            let history = CallLog::read(&link, &History::of_game(&setup).unwrap()).history;
            let table = history.table_at(history.calls().len());
            let cards = table.deck.cards_left() + table.cards_in_hands().count();
            prop_assert_eq!(cards, usize::from(table.packs) * 52);
        }
    }

    #[test]
    fn any_study_that_is_allowed_can_be_run(link in any_link()) {
        let (study, problems) = read_study(&link, Seed(1));
        if problems.allow_a_run() {
            for experiment in study.experiments() {
                let task = Task { index: 0, experiment, work: Work::Trials(study.seed, 0..2) };
                let reply = TaskRunner::default().carry_out(task);
                prop_assert!(matches!(reply.done, WorkDone::Trials(0, tally) if tally.trials == 2));
            }
        }
    }

    #[test]
    fn any_own_system_that_is_allowed_can_be_run(
        pairs in vec(select(OWN_SYSTEM.split('|').collect::<Vec<_>>()), 0..7),
    ) {
        let link = Link::parse(&format!("#/roulette/simulate?system=custom&{}", pairs.join("&")));
        let (study, problems) = read_study(&link.unwrap(), Seed(1));
        if problems.allow_a_run() {
            let plan = study.subject.plan().unwrap();
            let game = ReplayedGame::of(plan, study.seed);
            let experiment = study.experiments().remove(0);
            let task = Task { index: 0, experiment, work: Work::Trials(study.seed, 0..2) };
            TaskRunner::default().carry_out(task);
            prop_assert!(!game.spins.is_empty() && plan.house_edges().1 < 0.08);
        }
    }

    #[test]
    fn the_console_always_has_a_prompt_or_a_report(answers in vec(word(&[NUMBERS, "1|2|red|BLACK"]), 0..60)) {
        let mut console = Console::new(Seed(1));
        answers.iter().for_each(|answer| console.answer(answer));
        let opening = if console.game().ending().is_some() { "Thanks" } else { "Enter" };
        prop_assert!(console.lines().last().unwrap().starts_with(opening));
    }

    #[test]
    fn a_spoilt_save_is_refused_or_is_a_whole_game(
        save in select(&[
            include_str!("../../tests/fixtures/save-v1.txt"),
            include_str!("../../tests/fixtures/save-v2.txt"),
        ]),
        start in 0..200_usize,
        length in 0..4_usize,
        patch in word(&[NUMBERS, "\n| |=|-|again|red=1|spin 0 again\n|cash-out\n"]),
    ) {
        let mut text = save.to_owned();
        let start = start % text.len();
        text.replace_range(start..text.len().min(start + length), &patch);
        if let Ok(mut saved) = save::read(&text) {
            let rewritten = saved.writer.write(&saved.game);
            prop_assert_eq!(save::read(&rewritten).map(|again| again.game), Ok(saved.game));
        }
    }
}
