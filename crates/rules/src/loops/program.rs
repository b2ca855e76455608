//! The one description of a loop. Its Java listing and its steps are both made from this.

use super::{ALPHABET, BLUE_DRAWS, Loop, LoopCall, Mistake, ORANGE_HITS};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Variable {
    I,
    Draw,
    Draws,
    Hits,
}

impl Variable {
    pub fn name(self) -> &'static str {
        match self {
            Variable::I => "i",
            Variable::Draw => "draw",
            Variable::Draws => "draws",
            Variable::Hits => "hits",
        }
    }
}

/// A number that stays the same all through a run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Constant {
    Literal(i32),
    Named(&'static str, i32),
}

impl Constant {
    pub fn value(self) -> i32 {
        match self {
            Constant::Literal(value) | Constant::Named(_, value) => value,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Comparison {
    Below,
    AtMost,
}

impl Comparison {
    pub(crate) fn holds(self, left: i32, right: i32) -> bool {
        match self {
            Comparison::Below => left < right,
            Comparison::AtMost => left <= right,
        }
    }

    pub fn sign(self) -> &'static str {
        match self {
            Comparison::Below => "<",
            Comparison::AtMost => "<=",
        }
    }
}

/// One of the things joined into a printed line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Piece {
    Text(&'static str),
    Constant(Constant),
    Variable(Variable),
    AlphabetUpTo(Variable),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Statement {
    /// Entering the method.
    Enter,
    DeclareAlphabet,
    Declare(Variable, Constant),
    Compare(Variable, Comparison, Constant),
    Add(Variable, Constant),
    /// Where an update should have been. It keeps a step, so that the gap can be pointed at.
    Nothing,
    DrawUpTo(i32),
    CountHit(Constant),
    Print(Vec<Piece>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Phase {
    Call,
    SetUp,
    Initialise,
    Test,
    Body,
    Update,
    Finish,
}

impl Phase {
    pub fn name(self) -> &'static str {
        match self {
            Phase::Call => "Call",
            Phase::SetUp => "Set up",
            Phase::Initialise => "Initialise",
            Phase::Test => "Test",
            Phase::Body => "Body",
            Phase::Update => "Update",
            Phase::Finish => "Finish",
        }
    }
}

/// What one step of a trace carries out.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Part {
    pub phase: Phase,
    pub statement: Statement,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Program {
    pub method: Loop,
    pub parameters: Vec<(&'static str, i32)>,
    /// In the order of their phases. `for` and `while` differ only in how these are written down.
    pub parts: Vec<Part>,
}

impl Program {
    pub fn of(call: &LoopCall) -> Program {
        let (parameters, parts) = match call.method {
            Loop::Red | Loop::Green => (
                vec![("lowerBound", call.from), ("upperBound", call.to), ("step", call.step)],
                counting(call),
            ),
            Loop::Purple => (vec![], triangle(call)),
            Loop::Blue => (vec![("val", call.val)], ten_draws(call)),
            Loop::Orange => (vec![("val", call.val)], five_hits(call)),
        };
        let parts = [(Phase::Call, Statement::Enter)].into_iter().chain(parts);
        let parts = parts.map(|(phase, statement)| Part { phase, statement }).collect();
        Program { method: call.method, parameters, parts }
    }

    /// The index of the first part in this phase or a later one.
    pub(crate) fn start_of(&self, phase: Phase) -> usize {
        self.parts.partition_point(|part| part.phase < phase)
    }

    pub fn variables(&self) -> impl Iterator<Item = Variable> {
        self.parts.iter().filter_map(|part| match part.statement {
            Statement::Declare(variable, _) => Some(variable),
            Statement::DrawUpTo(_) => Some(Variable::Draw),
            _ => None,
        })
    }
}

use Constant::{Literal, Named};
use Phase::{Body, Finish, Initialise, SetUp, Test, Update};
use Statement::{Add, Compare, CountHit, Declare, DeclareAlphabet, DrawUpTo, Nothing, Print};
use Variable::{Draws, Hits, I};

fn up_to(call: &LoopCall) -> Comparison {
    if call.makes(Mistake::LessThan) { Comparison::Below } else { Comparison::AtMost }
}

fn counting(call: &LoopCall) -> Vec<(Phase, Statement)> {
    let update =
        if call.makes(Mistake::NoUpdate) { Nothing } else { Add(I, Named("step", call.step)) };
    vec![
        (Initialise, Declare(I, Named("lowerBound", call.from))),
        (Test, Compare(I, up_to(call), Named("upperBound", call.to))),
        (Body, Print(vec![Piece::Variable(I)])),
        (Update, update),
    ]
}

fn triangle(call: &LoopCall) -> Vec<(Phase, Statement)> {
    let first = if call.makes(Mistake::BlankLine) { 0 } else { 1 };
    vec![
        (SetUp, DeclareAlphabet),
        (Initialise, Declare(I, Literal(first))),
        (Test, Compare(I, up_to(call), Named("alph.length()", ALPHABET.len() as i32))),
        (Body, Print(vec![Piece::AlphabetUpTo(I)])),
        (Update, Add(I, Literal(1))),
    ]
}

fn ten_draws(call: &LoopCall) -> Vec<(Phase, Statement)> {
    let val = Named("val", call.val);
    let line = [
        Piece::Constant(val),
        Piece::Text(" was found "),
        Piece::Variable(Hits),
        Piece::Text(" times."),
    ];
    vec![
        (SetUp, Declare(Hits, Literal(0))),
        (Initialise, Declare(I, Literal(BLUE_DRAWS + 1 - call.blue_draws()))),
        (Test, Compare(I, Comparison::AtMost, Literal(BLUE_DRAWS))),
        (Body, DrawUpTo(call.highest_draw())),
        (Body, CountHit(val)),
        (Update, Add(I, Literal(1))),
        (Finish, Print(line.into())),
    ]
}

fn five_hits(call: &LoopCall) -> Vec<(Phase, Statement)> {
    let val = Named("val", call.val);
    let line = [
        Piece::Text("It took "),
        Piece::Variable(if call.makes(Mistake::ReportsHits) { Hits } else { Draws }),
        Piece::Text(" iterations to generate "),
        Piece::Constant(val),
        Piece::Text(" five times."),
    ];
    vec![
        (SetUp, Declare(Draws, Literal(0))),
        (Initialise, Declare(Hits, Literal(0))),
        (Test, Compare(Hits, Comparison::Below, Literal(ORANGE_HITS))),
        (Body, DrawUpTo(call.highest_draw())),
        (Body, Add(Draws, Literal(1))),
        (Update, CountHit(val)),
        (Finish, Print(line.into())),
    ]
}
