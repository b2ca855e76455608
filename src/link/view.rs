//! The site's pages.

use text::Keyword;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum View {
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
    Lessons,
}

impl Keyword for View {
    const CHOICES: &'static [Self] = &[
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
        View::Lessons,
    ];

    fn keyword(self) -> &'static str {
        match self {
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
            View::Lessons => "lessons",
        }
    }
}

impl View {
    /// What the navigation leads to: the main view of each table, the workshop and the lessons.
    pub(crate) const TABLES: [View; 5] =
        [View::Roulette, View::Loops, View::Deck, View::Java, View::Lessons];

    /// The main view of the table that this view belongs to.
    pub(crate) fn table(self) -> View {
        match self {
            View::Roulette | View::Console | View::RouletteSimulation => View::Roulette,
            View::Loops | View::LoopSimulation => View::Loops,
            View::Deck | View::DeckSimulation => View::Deck,
            View::Java | View::JavaCheck | View::Teach => View::Java,
            View::Lessons => View::Lessons,
        }
    }

    /// The views of the same table, this one among them.
    pub(crate) fn siblings(self) -> impl Iterator<Item = View> {
        View::CHOICES.iter().copied().filter(move |other| other.table() == self.table())
    }

    pub(crate) fn table_name(self) -> &'static str {
        match self {
            View::Roulette | View::Console | View::RouletteSimulation => "Roulette",
            View::Loops | View::LoopSimulation => "Loops",
            View::Deck | View::DeckSimulation => "Deck",
            View::Java | View::JavaCheck | View::Teach => "Java",
            View::Lessons => "Lessons",
        }
    }

    pub(crate) fn tab_name(self) -> &'static str {
        match self {
            View::Roulette => "Table",
            View::Console => "Console",
            View::Loops => "Step through",
            View::Deck => "Card table",
            View::Java => "Workshop",
            View::JavaCheck => "Check",
            View::Teach => "Teach",
            View::Lessons => "Lessons",
            View::RouletteSimulation | View::LoopSimulation | View::DeckSimulation => "Simulate",
        }
    }

    pub(crate) fn title(self) -> &'static str {
        match self {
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
            View::Lessons => "Lessons and help",
        }
    }
}
