use super::*;
use crate::{
    roulette::{Wheel, bet::tests::bet, table::FeltEdit},
    storage::MemoryStore,
};

const WHEEL: Wheel = Wheel::European;

impl MemoryStore {
    fn tab(&self) -> Session {
        Session::open(Box::new(self.clone()), Opening::usual(WHEEL), Seed(7))
    }

    fn item(&self, key: &str) -> Option<String> {
        self.items.borrow().get(key).cloned()
    }
}

fn start_spin(session: &mut Session, code: &str, chips: u64) {
    session.table.edit(FeltEdit::Place(bet(WHEEL, code), chips)).unwrap();
    session.spin().unwrap();
}

fn play(session: &mut Session, code: &str, chips: u64) {
    start_spin(session, code, chips);
    session.reveal();
}

fn stakes(session: &Session) -> Vec<u64> {
    session.table.settled().rounds().iter().map(|round| round.bets.total()).collect()
}

#[test]
fn a_loss_stands_when_the_page_reloads_mid_spin() {
    let store = MemoryStore::default();
    start_spin(&mut store.tab(), "0", 10);
    assert_eq!(store.tab().table.shown().chips(), 90);
    assert_eq!(store.tab().notice, None);
}

#[test]
fn a_reopened_game_goes_on_with_the_same_spins() {
    let store = MemoryStore::default();
    let mut unbroken = Session::replay(Opening::usual(WHEEL), Seed(7));
    for _ in 0..5 {
        play(&mut unbroken, "red", 3);
        play(&mut store.tab(), "red", 3);
    }
    assert_eq!(store.tab().table.shown(), unbroken.table.shown());
}

#[test]
fn a_stale_tab_catches_up_before_it_may_spin() {
    let store = MemoryStore::default();
    let mut first = store.tab();
    let mut second = store.tab();
    play(&mut first, "red", 1);
    start_spin(&mut second, "odd", 2);
    assert_eq!((stakes(&second), second.notice.clone()), (vec![1], Some(Notice::OtherTab)));
    second.spin().unwrap();
    assert_eq!(stakes(&store.tab()), [1, 2]);
}

/// Both tabs read the same save before either writes, and the second's write lands last.
fn race(first_stake: u64, second_stake: u64) -> (MemoryStore, Session) {
    let store = MemoryStore::default();
    let mut first = store.tab();
    let mut second = store.tab();
    start_spin(&mut first, "0", first_stake);
    store.items.borrow_mut().clear();
    play(&mut second, "0", second_stake);
    first.reveal();
    (store, first)
}

#[test]
fn spins_at_the_same_instant_both_count() {
    assert_eq!(stakes(&race(1, 2).0.tab()), [2, 1]);
}

#[test]
fn chips_staked_twice_at_the_same_instant_are_spent_once() {
    let (store, first) = race(60, 70);
    assert_eq!((stakes(&store.tab()), first.notice), (vec![70], Some(Notice::SpinWithdrawn)));
}

#[test]
fn play_goes_on_when_storage_is_blocked() {
    let mut session = MemoryStore { is_blocked: true, ..MemoryStore::default() }.tab();
    assert!(session.is_unsaved());
    play(&mut session, "red", 1);
    play(&mut session, "red", 2);
    assert_eq!(stakes(&session), [1, 2]);
}

#[test]
fn saving_resumes_when_there_is_room_again() {
    let store = MemoryStore::default();
    let mut session = store.tab();
    for (stake, is_full) in [(1, false), (2, true), (3, false)] {
        store.is_full.set(is_full);
        play(&mut session, "red", stake);
        assert_eq!(session.is_unsaved(), is_full);
    }
    assert_eq!(stakes(&store.tab()), [1, 2, 3]);
}

#[test]
fn each_unreadable_save_is_kept_aside() {
    let store = MemoryStore::default();
    let saves = [("junk", Unreadable::Damaged), ("loops-and-luck roulette 9\n", Unreadable::Newer)];
    for (text, reason) in saves {
        store.set(KEY, text).unwrap();
        let mut session = store.tab();
        play(&mut session, "red", 1);
        assert_eq!(session.notice, Some(Notice::KeptAside { reason, text: text.into() }));
    }
    assert_eq!(store.item("roulette-kept-1").unwrap(), saves[0].0);
    assert_eq!(store.item("roulette-kept-2").unwrap(), saves[1].0);
}

#[test]
fn an_unreadable_save_stays_put_until_it_can_be_copied() {
    let store = MemoryStore::default();
    store.set(KEY, "junk").unwrap();
    store.is_full.set(true);
    let mut session = store.tab();
    play(&mut session, "red", 1);
    assert!(matches!(session.notice, Some(Notice::InTheWay { .. })));
    assert_eq!(store.item(KEY).unwrap(), "junk");

    store.is_full.set(false);
    play(&mut session, "red", 2);
    assert_eq!(store.item("roulette-kept-1").unwrap(), "junk");
    assert_eq!(stakes(&store.tab()), [1, 2]);
}

#[test]
fn discarding_a_save_that_is_in_the_way_turns_saving_back_on() {
    let store = MemoryStore::default();
    store.set(KEY, "junk").unwrap();
    store.is_full.set(true);
    let mut session = store.tab();
    play(&mut session, "red", 1);
    // There is room for a game in the old one's place.
    store.is_full.set(false);
    session.discard_unreadable();
    assert_eq!((session.notice, stakes(&store.tab())), (None, vec![1]));
    assert_eq!(store.item("roulette-kept-1"), None);
}
