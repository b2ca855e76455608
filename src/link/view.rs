//! The site's pages.

use text::Keyword;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum View {
    Home,
    Roulette,
    Console,
    RouletteSimulation,
    Loops,
    LoopSimulation,
    Deck,
    DeckSimulation,
    Java,
    JavaCheck,
    Teach,
    Practice,
    Lessons,
}

impl Keyword for View {
    const CHOICES: &'static [Self] = &[
        View::Home,
        View::Roulette,
        View::Console,
        View::RouletteSimulation,
        View::Loops,
        View::LoopSimulation,
        View::Deck,
        View::DeckSimulation,
        View::Java,
        View::JavaCheck,
        View::Teach,
        View::Practice,
        View::Lessons,
    ];

    fn keyword(self) -> &'static str {
        match self {
            View::Home => "",
            View::Roulette => "roulette",
            View::Console => "roulette/console",
            View::RouletteSimulation => "roulette/simulate",
            View::Loops => "loops",
            View::LoopSimulation => "loops/simulate",
            View::DeckSimulation => "deck/simulate",
            View::Deck => "deck",
            View::Java => "java",
            View::JavaCheck => "java/check",
            View::Teach => "teach",
            View::Practice => "practice",
            View::Lessons => "lessons",
        }
    }
}

impl View {
    pub(crate) const TABLES: [View; 3] = [View::Roulette, View::Loops, View::Deck];

    /// The main view of the part of the site that this view belongs to.
    pub(crate) fn section(self) -> View {
        match self {
            View::Console | View::RouletteSimulation => View::Roulette,
            View::LoopSimulation => View::Loops,
            View::DeckSimulation => View::Deck,
            View::JavaCheck => View::Teach,
            main => main,
        }
    }

    /// The views of the same section, this one among them.
    pub(crate) fn siblings(self) -> impl Iterator<Item = View> {
        View::CHOICES.iter().copied().filter(move |other| other.section() == self.section())
    }

    pub(crate) fn section_name(self) -> &'static str {
        match self {
            View::Home => "Home",
            View::Roulette | View::Console | View::RouletteSimulation => "Roulette",
            View::Loops | View::LoopSimulation => "Loops",
            View::Deck | View::DeckSimulation => "Deck",
            View::Java => "Java",
            View::Teach | View::JavaCheck => "Teach",
            View::Practice => "Practise",
            View::Lessons => "Lessons",
        }
    }

    pub(crate) fn tab_name(self) -> &'static str {
        match self {
            View::Roulette => "Table",
            View::Console => "Console",
            View::Loops => "Step through",
            View::Deck => "Card table",
            View::JavaCheck => "Check",
            View::RouletteSimulation | View::LoopSimulation | View::DeckSimulation => "Simulate",
            other => other.section_name(),
        }
    }

    pub(crate) fn title(self) -> &'static str {
        match self {
            View::Home => "Learn Java through games of chance",
            View::Roulette => "Roulette",
            View::Console => "Roulette console",
            View::RouletteSimulation => "Betting systems",
            View::Loops => "Five loops",
            View::LoopSimulation => "Random loops",
            View::Deck => "A deck of cards",
            View::DeckSimulation => "Shuffles",
            View::Java => "Java workshop",
            View::JavaCheck => "Check a class",
            View::Teach => "Set an assignment",
            View::Practice => "Practice",
            View::Lessons => "Lessons and help",
        }
    }
}
