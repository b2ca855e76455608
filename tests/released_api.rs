//! Every public item that has been released, listed so that removing or changing one fails to
//! compile. A release adds its new items here, and never edits or deletes a line.

use std::{
    error::Error,
    fmt::{Debug, Display},
    hash::Hash,
    panic::{RefUnwindSafe, UnwindSafe},
    str::FromStr,
};

use loops_and_luck::{Generator, InputError, Seed};

/// What every type of the rules is.
trait Plain: Clone + Debug + Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + 'static {}
impl<T: Clone + Debug + Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + 'static> Plain for T {}

/// Takes an `impl Iterator`, with the auto traits that callers can see through it.
fn yields<T>(_: impl Iterator<Item = T> + Send + Sync + Unpin + UnwindSafe + RefUnwindSafe) {}

macro_rules! implements {
    ($type:ty: $($bounds:tt)+) => {
        const _: () = {
            const fn check<T: $($bounds)+>() {}
            check::<$type>()
        };
    };
}

/// An enum that callers may match with no wildcard, and cast to these numbers.
macro_rules! exhaustive {
    ($type:ident: $($variant:ident = $number:literal),+) => {
        const _: fn($type) = |value| match value { $($type::$variant)|+ => () };
        $(const _: () = assert!($type::$variant as u8 == $number);)+
    };
}

implements!(Generator: Plain + Eq);
implements!(InputError: Plain + Eq + Error);

implements!(Seed: Plain + Copy + Eq + Hash + Display + FromStr<Err = InputError>);
const _: fn(u64) -> Seed = Seed;
const _: fn(Seed) -> u64 = |seed| seed.0;
const _: fn(Seed) -> Generator = Seed::generator;

mod deck {
    use loops_and_luck::deck::{
        Card, Deal, DealError, Deck, DeckError, MOST_PLAYERS, Rank, Suit, double_deck_game,
        single_deck_game,
    };

    use super::*;

    implements!(Rank: Plain + Copy + Ord + Hash);
    exhaustive!(Rank: Ace = 0, Two = 1, Three = 2, Four = 3, Five = 4, Six = 5, Seven = 6,
        Eight = 7, Nine = 8, Ten = 9, Jack = 10, Queen = 11, King = 12);
    const _: [Rank; 13] = Rank::ALL;

    implements!(Suit: Plain + Copy + Ord + Hash);
    exhaustive!(Suit: Spades = 0, Hearts = 1, Diamonds = 2, Clubs = 3);
    const _: [Suit; 4] = Suit::ALL;

    implements!(Card: Plain + Copy + Ord + Hash + Display + FromStr<Err = InputError>);
    const _: fn(Rank, Suit) -> Card = Card::new;
    const _: fn(Card) -> Rank = Card::rank;
    const _: fn(Card) -> Suit = Card::suit;

    implements!(Deck: Plain + Default + Eq);
    const _: fn() -> Deck = Deck::new;
    const _: fn(&Deck) -> &[Card] = Deck::cards;
    const _: fn(&Deck) -> usize = Deck::cards_left;
    const _: fn(&mut Deck) -> Result<Card, DeckError> = Deck::take_top_card;
    const _: fn(&mut Deck, &mut Generator) = Deck::shuffle;
    const _: fn(&mut Deck, usize) -> Result<Vec<Card>, DeckError> = Deck::deal;
    const _: fn(&mut Deck, &[Card]) -> Result<(), DeckError> = Deck::return_cards;
    const _: fn(&mut Deck, &[Card], &mut Generator) -> Result<(), DeckError> = Deck::shuffle_in;
    const _: fn(&mut Deck, Deck, &mut Generator) = Deck::shuffle_in_deck;

    implements!(DeckError: Plain + Copy + Eq + Error);
    const _: fn(usize, usize) -> DeckError = |wanted, left| DeckError::TooFewCards { wanted, left };
    const _: fn(Card) -> DeckError = DeckError::NotDealt;

    implements!(Deal: Plain + Eq);
    const _: fn(Deal) -> Vec<Vec<Card>> = |deal| deal.hands;
    const _: fn(Deal) -> Option<Card> = |deal| deal.next_card;
    const _: fn(&Deal) -> Vec<String> = Deal::lines;

    implements!(DealError: Plain + Copy + Eq + Error + From<DeckError>);
    const _: DealError = DealError::TooManyPlayers;
    const _: fn(DeckError) -> DealError = DealError::Deck;

    const _: usize = MOST_PLAYERS;
    const _: fn(usize, usize, Option<&mut Generator>) -> Result<Deal, DealError> = single_deck_game;
    const _: fn(usize, usize, &mut Generator) -> Result<Deal, DealError> = double_deck_game;
}

mod loops {
    use loops_and_luck::loops::{MOST_LINES, NotRun, Printout, blue, green, orange, purple, red};

    use super::*;

    implements!(Printout: Plain + Default + Eq);
    const _: fn(&Printout) -> &[String] = Printout::lines;
    const _: fn(&Printout) -> &[i32] = Printout::draws;

    implements!(NotRun: Plain + Copy + Eq + Error);
    const _: fn(i32) -> NotRun = NotRun::Stuck;
    const _: fn(u64) -> NotRun = NotRun::CountsAway;
    const _: fn(u64) -> NotRun = NotRun::TooLong;
    const _: fn(i32, i32) -> NotRun = |val, highest| NotRun::NeverDrawn { val, highest };

    const _: u64 = MOST_LINES;
    const _: fn(i32, i32, i32) -> Result<Printout, NotRun> = red;
    const _: fn(i32, i32, i32) -> Result<Printout, NotRun> = green;
    const _: fn() -> Printout = purple;
    const _: fn(i32, &mut Generator) -> Printout = blue;
    const _: fn(i32, &mut Generator) -> Result<Printout, NotRun> = orange;
}

mod roulette {
    use loops_and_luck::roulette::{
        BANK_LIMIT, Bet, Bets, Color, Console, Ending, Game, PlayError, Pocket, Round,
        STARTING_CHIPS, Terminal, Wheel,
        console::{self, MenuChoice},
    };

    use super::*;

    implements!(Color: Plain + Copy + Eq + Hash + Display);
    exhaustive!(Color: Red = 0, Black = 1, Green = 2);

    implements!(Pocket: Plain + Copy + Eq + Hash + Display);
    const _: [Pocket; 2] = [Pocket::ZERO, Pocket::DOUBLE_ZERO];
    const _: fn(u8) -> Option<Pocket> = Pocket::new;
    const _: fn(Pocket) -> u8 = Pocket::number;

    implements!(Wheel: Plain + Copy + Default + Eq + Hash + Display);
    const _: [Wheel; 3] = [Wheel::Classic, Wheel::European, Wheel::American];
    const _: Wheel = Wheel::French;
    const _: &[Wheel] = Wheel::ALL;
    const _: fn(Wheel) -> &'static [Pocket] = Wheel::pockets;
    const _: fn(Wheel, Pocket) -> Color = Wheel::color;
    const _: fn(Wheel, &mut Generator) -> Pocket = Wheel::spin;

    implements!(Bet: Plain + Copy + Eq + Hash + Display);
    const _: fn(Wheel, Pocket) -> Option<Bet> = Bet::number;
    const _: fn(Wheel, Color) -> Option<Bet> = Bet::color;
    const _: fn(Bet, Pocket) -> bool = Bet::covers;
    const _: fn(Bet) -> u8 = Bet::payout;
    const _: fn(Wheel) = |wheel| yields::<Bet>(Bet::all(wheel));

    implements!(Bets: Plain + Default + Eq + FromIterator<(Bet, u64)>);
    const _: fn(&Bets, Bet, u64) -> Bets = Bets::with;
    const _: fn(&Bets, Bet) -> u64 = Bets::stake_on;
    const _: fn(&Bets) -> u64 = Bets::total;
    const _: fn(&Bets) -> bool = Bets::is_empty;
    const _: fn(&Bets) = |bets| yields::<(Bet, u64)>(Bets::iter(bets));

    implements!(Round: Plain + Eq);
    const _: fn(Round) -> (Bets, Pocket, u64) = |round| (round.bets, round.pocket, round.chips);
    const _: fn(&Round) -> i64 = Round::net;

    implements!(Ending: Plain + Copy + Eq);
    const _: [Ending; 3] = [Ending::CashedOut, Ending::Broke, Ending::BankLimit];

    implements!(PlayError: Plain + Copy + Eq + Error);
    const _: [PlayError; 4] =
        [PlayError::GameOver, PlayError::NoBet, PlayError::OneBetOnly, PlayError::OtherWheel];
    const _: fn(u64, u64) -> PlayError = |staked, bank| PlayError::BeyondBank { staked, bank };

    implements!(Game: Plain + Eq);
    const _: [u64; 2] = [BANK_LIMIT, STARTING_CHIPS];
    const _: fn(Wheel) -> Game = Game::new;
    const _: fn(&Game) -> Wheel = Game::wheel;
    const _: fn(&Game) -> &[Round] = Game::rounds;
    const _: fn(&Game) -> u64 = Game::chips;
    const _: fn(&Game) -> Option<Ending> = Game::ending;
    const _: fn(&mut Game, Bets, Pocket) -> Result<&Round, PlayError> = Game::play;
    const _: fn(&mut Game) = Game::cash_out;

    implements!(Console: Plain);
    const _: fn(Seed) -> Console = Console::new;
    const _: fn(&mut Console, &str) = Console::answer;
    const _: fn(&Console) -> Option<&str> = Console::refusal;
    const _: fn(&Console) -> &Game = Console::game;
    const _: fn(&Console) = |console| yields::<&str>(Console::lines(console));

    implements!(Terminal: Plain + Default);
    const _: fn(&mut Terminal, &str) = Terminal::print;
    const _: fn(&mut Terminal, &str) -> Option<String> = Terminal::ask;
    const _: fn(&Terminal) -> &[String] = Terminal::lines;
    // A generic function has no pointer type, so one with the same bounds stands for it.
    fn _terminal_new(answers: impl IntoIterator<Item = impl Into<String>>) -> Terminal {
        Terminal::new(answers)
    }
    fn _terminal_refuse(terminal: &mut Terminal, reason: impl ToString) {
        Terminal::refuse(terminal, reason)
    }

    implements!(MenuChoice: Plain + Copy + Eq);
    exhaustive!(MenuChoice: Number = 0, Color = 1, CashOut = 2);
    const _: fn(&mut Terminal) = console::welcome;
    const _: fn(&mut Terminal) -> Option<MenuChoice> = console::get_menu_choice;
    const _: fn(&mut Terminal) -> Option<Pocket> = console::get_number;
    const _: fn(&mut Terminal) -> Option<Color> = console::get_color;
    const _: fn(&mut Terminal, u64) -> Option<u64> = console::get_bet;
    const _: fn(u8) -> Color = console::determine_color;
    const _: fn(u64) -> String = console::report;
}

#[cfg(feature = "web")]
mod components {
    use loops_and_luck::components::{
        App, DeckViewer, LoopPlayground, RouletteConsole, RouletteTable, start,
    };
    use yew::{BaseComponent, functional::FunctionProvider};

    use super::*;

    macro_rules! without_properties {
        ($($type:ty),+) => {$(
            implements!($type: BaseComponent<Message = (), Properties = ()>);
            implements!($type: FunctionProvider<Properties = ()> + Debug + Unpin);
        )+};
    }

    without_properties!(App, DeckViewer, LoopPlayground, RouletteConsole, RouletteTable);
    const _: fn() = start;
}

#[cfg(feature = "worker")]
const _: fn() = loops_and_luck::worker::start;
