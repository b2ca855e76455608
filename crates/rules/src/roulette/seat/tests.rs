use super::{SeatAction::*, *};
use crate::roulette::{bet::tests::bet, racetrack};

const WHEEL: Wheel = Wheel::European;
const AMERICAN: Opening = Opening::usual(Wheel::American);

fn press(code: &str) -> SeatAction {
    Press(bet(WHEEL, code))
}

/// Seed 7 spins 24 black and then 2 black.
fn after(actions: impl IntoIterator<Item = SeatAction>) -> Seat {
    let mut seat = Seat::new(Session::replay(Opening::usual(WHEEL), Seed(7)), || Seed(1));
    for action in actions {
        seat.act(action);
    }
    seat
}

#[test]
fn a_press_stakes_the_chip_in_hand() {
    let seat = after([press("red"), SetChip(" +7 ".into()), press("red")]);
    assert_eq!(seat.feedback, Feedback::Done("12 chips on Red.".into()));
}

#[test]
fn a_bad_chip_stakes_nothing_and_stays_as_typed() {
    for text in ["0", "101", "abc", ""] {
        let seat = after([SetChip(text.into()), press("red")]);
        assert!(matches!(seat.feedback, Feedback::BadChip(_)), "{text}");
        assert!(seat.table().placed().is_empty() && seat.chip == text);
    }
}

#[test]
fn clearing_the_amount_is_no_fault_yet() {
    assert_eq!(after([SetChip("x".into()), SetChip(String::new())]).feedback, Feedback::Silent);
}

#[test]
fn removing_lasts_until_a_chip_is_chosen() {
    let mut seat = after([press("red"), press("odd"), ToggleRemoving, press("red")]);
    assert_eq!(seat.table().placed().total(), 5);
    seat.act(SetChip("1".into()));
    seat.act(press("odd"));
    assert_eq!(seat.table().placed().total(), 6);
}

#[test]
fn spin_pressed_twice_is_one_spin_and_no_refusal() {
    let seat = after([press("black"), Spin, Spin]);
    assert_eq!((seat.table().settled().chips(), seat.feedback), (105, Feedback::Silent));
}

#[test]
fn spin_with_nothing_staked_says_so() {
    assert_eq!(after([Spin, Reveal]).feedback, Feedback::Refused(PlayError::NoBet.into()));
}

#[test]
fn an_unplayed_game_changes_wheel_at_once() {
    assert_eq!(after([Arrive(Some(Wheel::American), None)]).table().wheel(), Wheel::American);
}

#[test]
fn a_game_in_progress_is_left_only_with_consent() {
    for ask in [AskForNewGame(AMERICAN), Arrive(Some(Wheel::American), None)] {
        let answered = |answer| {
            let seat = after([press("black"), Spin, Reveal, ask.clone(), answer]);
            (seat.table().wheel(), seat.table().shown().chips(), seat.proposed)
        };
        assert_eq!(answered(CatchUp), (WHEEL, 105, Some(AMERICAN)));
        assert_eq!(answered(CancelNewGame), (WHEEL, 105, None));
        assert_eq!(answered(ConfirmNewGame), (Wheel::American, 100, None));
    }
}

#[test]
fn a_finished_game_and_chips_on_the_felt_are_asked_about_too() {
    for played in [vec![press("black"), Spin, Reveal, CashOut], vec![press("black")]] {
        for ask in [AskForNewGame(AMERICAN), Arrive(Some(Wheel::American), None)] {
            let seat = after([played.clone(), vec![ask]].concat());
            assert_eq!((seat.table().wheel(), seat.proposed), (WHEEL, Some(AMERICAN)));
        }
    }
}

#[test]
fn the_report_starts_another_game_at_once_and_only_the_report_does() {
    let chips =
        |last| after([press("black"), Spin, Reveal, last, PlayAnother]).table().shown().chips();
    assert_eq!([CashOut, CatchUp].map(chips), [100, 105]);
}

#[test]
fn the_same_bet_again_is_one_action_and_one_spin() {
    let seat = after([press("black"), Spin, Reveal, SpinAgain, SpinAgain, Reveal]);
    assert_eq!((seat.table().shown().rounds().len(), seat.table().shown().chips()), (2, 110));
}

#[test]
fn the_same_bet_again_never_spins_other_chips_or_more_than_the_bank() {
    let seat = after([press("black"), Spin, Reveal, press("17"), SpinAgain]);
    assert_eq!(seat.feedback, Feedback::Refused(TableRefusal::FeltInUse));
    let seat = after([SetChip("60".into()), press("red"), Spin, Reveal, SpinAgain]);
    assert_eq!(
        seat.feedback,
        Feedback::Refused(PlayError::BeyondBank { staked: 60, bank: 40 }.into())
    );
}

#[test]
fn a_chosen_bank_lasts_through_new_games_and_real_wheels() {
    let chips_after = |last: Vec<SeatAction>| {
        after([vec![Arrive(Some(WHEEL), Some(500))], last].concat()).table().shown().chips()
    };
    assert_eq!(chips_after(vec![press("black"), Spin, Reveal, Arrive(Some(WHEEL), None)]), 505);
    assert_eq!(chips_after(vec![press("black"), Spin, Reveal, CashOut, PlayAnother]), 500);
    assert_eq!(chips_after(vec![Arrive(Some(Wheel::French), None)]), 500);
    assert_eq!(chips_after(vec![Arrive(Some(Wheel::Classic), None)]), 100);
}

#[test]
fn removing_a_call_leaves_the_chips_of_every_call_that_overlaps_it() {
    let mut calls = racetrack::Call::named_on(WHEEL).to_vec();
    for &pocket in &WHEEL.pockets()[..3] {
        calls.extend([1, 2].map(|reach| racetrack::Call::Neighbours(pocket, reach)));
    }
    for &kept in &calls {
        for &removed in calls.iter().filter(|&&other| other != kept) {
            let seat = after([Call(kept), Call(removed), ToggleRemoving, Call(removed)]);
            assert_eq!(seat.table().placed(), &kept.bets(WHEEL).times(5), "{removed}, {kept}");
        }
    }
    let seat = after([Call(calls[1]), ToggleRemoving, Call(calls[0])]);
    assert_eq!(seat.feedback, Feedback::Refused(TableRefusal::CallNotPlaced));
}

#[test]
fn a_call_is_ordinary_bets_that_come_and_go_as_one() {
    let [voisins, zero] =
        [racetrack::Call::Voisins, racetrack::Call::JeuZero].map(SeatAction::Call);
    let total = |last: &[SeatAction]| {
        after([&[press("red"), voisins.clone()], last].concat()).table().placed().total()
    };
    assert_eq!(total(&[]), 50);
    assert_eq!(total(&[Edit(FeltEdit::Undo)]), 5);
    assert_eq!(total(&[ToggleRemoving, voisins.clone()]), 5);
    assert_eq!(total(&[SetChip("6".into()), voisins.clone()]), 50, "all of it or none");
    assert_eq!(total(&[Spin, zero.clone()]), 50);
    let both = after([voisins, zero]);
    assert_eq!(both.table().placed().stake_on(bet(WHEEL, "12-15")), 10);
    assert_eq!(both.feedback, Feedback::Done("20 chips on Jeu zéro.".into()));
}

#[test]
fn a_link_readies_only_a_game_that_has_not_begun() {
    let staked = |seat: Seat| seat.table().placed().total();
    assert_eq!(after([ReadyFirstSpin]).feedback, Feedback::Done("5 chips on Red.".into()));
    assert_eq!(staked(after([ReadyFirstSpin, ReadyFirstSpin])), 5);
    assert_eq!(staked(after([press("17"), ReadyFirstSpin])), 5);
    assert_eq!(staked(after([press("17"), Spin, Reveal, ReadyFirstSpin])), 0);
}

#[test]
fn a_chip_that_a_link_put_down_is_nothing_to_lose() {
    assert_eq!(after([ReadyFirstSpin, AskForNewGame(AMERICAN)]).table().opening(), AMERICAN);
    assert!(after([ReadyFirstSpin, press("17"), AskForNewGame(AMERICAN)]).proposed.is_some());
}
