//! A [`Program`] run as Java would run it, with every step kept.

use std::fmt::Write;

use super::{
    ALPHABET, LoopCall, Printout, draw_up_to,
    program::{Part, Phase, Piece, Program, Statement, Variable},
};

/// How far a loop that will not end, or end soon, can be walked.
const PASSES_WALKED: u32 = 50;

/// The state of the run just after one part was carried out.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Step {
    part: u8,
    /// Whether the latest test was true.
    pub held: bool,
    /// The tests made so far.
    pub pass: u32,
    pub lines: u32,
    pub draws: u32,
    values: Values,
}

/// Each is None while its variable is out of scope.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
struct Values {
    i: Option<i32>,
    draw: Option<i32>,
    draws: Option<i32>,
    hits: Option<i32>,
}

impl Step {
    pub fn part(&self) -> usize {
        self.part.into()
    }

    /// None while the variable is out of scope.
    pub fn value(&self, variable: Variable) -> Option<i32> {
        match variable {
            Variable::I => self.values.i,
            Variable::Draw => self.values.draw,
            Variable::Draws => self.values.draws,
            Variable::Hits => self.values.hits,
        }
    }

    pub fn read(&self, variable: Variable) -> i32 {
        self.value(variable).unwrap_or_default()
    }

    fn set(&mut self, variable: Variable, value: Option<i32>) {
        match variable {
            Variable::I => self.values.i = value,
            Variable::Draw => self.values.draw = value,
            Variable::Draws => self.values.draws = value,
            Variable::Hits => self.values.hits = value,
        }
    }
}

/// Where a loop is first known not to end soon: at its start if it is refused, or where `int` wraps.
#[derive(Clone, Copy)]
struct Runaway {
    at: usize,
    pass: u32,
}

#[derive(Debug)]
pub struct Trace {
    pub call: LoopCall,
    pub program: Program,
    pub steps: Vec<Step>,
    pub printout: Printout,
    /// Where the page opens: the end of the run, or the start of a run that is refused. Where
    /// `int` wraps, the steps go on past it.
    pub opens_at: usize,
    /// Whether the loop would go on after the last step.
    pub is_cut_short: bool,
}

/// Traces follow from their calls, which are far quicker to compare.
impl PartialEq for Trace {
    fn eq(&self, other: &Trace) -> bool {
        self.call == other.call
    }
}

impl Trace {
    pub fn of(call: &LoopCall) -> Trace {
        let program = Program::of(call);
        let test = program.start_of(Phase::Test);
        let finish = program.start_of(Phase::Finish);
        let mut generator = call.seed.generator();
        let mut steps = Vec::new();
        let mut printout = Printout::default();
        let mut runaway = call.refusal().map(|_| Runaway { at: 0, pass: 0 });
        let mut step = Step::default();
        let mut next = 0;

        while let Some(Part { phase, statement }) = program.parts.get(next) {
            if next == test && runaway.is_some_and(|start| step.pass == start.pass + PASSES_WALKED)
            {
                break;
            }
            step.part = next as u8;
            if *phase == Phase::Finish {
                step.set(Variable::I, None);
            }
            match *statement {
                Statement::Enter | Statement::DeclareAlphabet | Statement::Nothing => {}
                Statement::Declare(variable, value) => step.set(variable, Some(value.value())),
                Statement::Compare(variable, comparison, bound) => {
                    step.held = comparison.holds(step.read(variable), bound.value());
                    step.pass += 1;
                    step.set(Variable::Draw, None);
                }
                Statement::Add(variable, amount) => {
                    let (sum, wrapped) = step.read(variable).overflowing_add(amount.value());
                    step.set(variable, Some(sum));
                    if wrapped && runaway.is_none() {
                        runaway = Some(Runaway { at: steps.len(), pass: step.pass });
                    }
                }
                Statement::DrawUpTo(highest) => {
                    let draw = draw_up_to(highest, &mut generator);
                    step.set(Variable::Draw, Some(draw));
                    printout.note_draw(draw);
                    step.draws += 1;
                }
                Statement::CountHit(val) => {
                    let is_hit = step.read(Variable::Draw) == val.value();
                    step.set(Variable::Hits, Some(step.read(Variable::Hits) + i32::from(is_hit)));
                }
                Statement::Print(ref pieces) => {
                    printout.println(line(pieces, &step));
                    step.lines += 1;
                }
            }
            steps.push(step);
            next = match phase {
                Phase::Test if !step.held => finish,
                Phase::Update => test,
                _ => next + 1,
            };
        }

        let opens_at = runaway.map_or(steps.len() - 1, |start| start.at);
        let is_cut_short = next < program.parts.len();
        Trace { call: call.clone(), program, steps, printout, opens_at, is_cut_short }
    }

    pub fn last(&self) -> usize {
        self.steps.len() - 1
    }

    pub fn part_at(&self, at: usize) -> &Part {
        &self.program.parts[self.steps[at].part()]
    }

    pub fn lines_at(&self, at: usize) -> &[String] {
        &self.printout.lines()[..self.steps[at].lines as usize]
    }

    pub fn draws_at(&self, at: usize) -> &[i32] {
        &self.printout.draws()[..self.steps[at].draws as usize]
    }

    /// The step that makes a pass's test. Passes count from 1.
    pub(crate) fn test_of_pass(&self, pass: u32) -> usize {
        self.steps.partition_point(|step| step.pass < pass)
    }

    /// The first step at which this run and another differ in what they did.
    pub(crate) fn first_difference_from(&self, other: &Trace) -> Option<usize> {
        (0..=self.last().min(other.last())).find(|&at| {
            self.steps[at] != other.steps[at]
                || self.lines_at(at).last() != other.lines_at(at).last()
        })
    }
}

fn line(pieces: &[Piece], step: &Step) -> String {
    let mut line = String::new();
    for piece in pieces {
        // Writing to a `String` cannot fail.
        let _ = match *piece {
            Piece::Text(text) => line.write_str(text),
            Piece::Constant(constant) => write!(line, "{}", constant.value()),
            Piece::Variable(variable) => write!(line, "{}", step.read(variable)),
            Piece::AlphabetUpTo(end) => line.write_str(&ALPHABET[..step.read(end) as usize]),
        };
    }
    line
}

#[cfg(test)]
mod tests {
    use proptest::{prelude::*, sample::select};
    use test_support::seeded;
    use text::Keyword;

    use super::*;
    use crate::{
        loops::{Loop, Mistake, driver},
        random::Seed,
    };

    fn counting(from: i32, to: i32, step: i32) -> LoopCall {
        LoopCall { from, to, step, ..LoopCall::sample(Loop::Green, Seed(0)) }
    }

    fn any_call() -> impl Strategy<Value = LoopCall> {
        let int =
            || prop_oneof![4 => -20..20, 1 => i32::MAX - 9..=i32::MAX, 1 => i32::MIN..i32::MIN + 9];
        (select(Loop::CHOICES), int(), int(), int(), 0..12, any::<u64>()).prop_map(
            |(method, from, to, step, val, seed)| LoopCall {
                method,
                from,
                to,
                step,
                val,
                seed: Seed(seed),
                mistakes: vec![],
            },
        )
    }

    proptest! {
        #![proptest_config(ProptestConfig { cases: 2000, ..seeded() })]

        #[test]
        fn a_trace_prints_and_draws_what_the_plain_function_does(call in any_call()) {
            let trace = Trace::of(&call);
            let plain = driver::run(&call);
            prop_assert_eq!(call.refusal(), plain.clone().err());
            let plain = plain.unwrap_or_default();
            prop_assert_eq!(trace.lines_at(trace.opens_at), plain.lines());
            prop_assert_eq!(trace.draws_at(trace.opens_at), plain.draws());
        }

        #[test]
        fn a_trace_is_cut_short_only_with_a_reason(call in any_call(), mistake in select(Mistake::CHOICES)) {
            let call = call.with_mistakes(&[mistake]);
            let has_reason = call.refusal().is_some() || call.wrap_warning().is_some();
            prop_assert!(has_reason || !Trace::of(&call).is_cut_short);
        }
    }

    #[test]
    fn each_part_of_the_header_is_a_step_and_so_is_the_failing_test() {
        let trace = Trace::of(&LoopCall { method: Loop::Red, ..counting(2, 6, 3) });
        let phases: Vec<_> = (0..=trace.last()).map(|at| trace.part_at(at).phase.name()).collect();
        assert_eq!(phases.join(" "), "Call Initialise Test Body Update Test Body Update Test");
        assert!(!trace.steps[trace.last()].held);
    }

    #[test]
    fn for_and_while_take_the_same_steps() {
        let green = counting(2, 9, 3);
        assert_eq!(
            Trace::of(&green).steps,
            Trace::of(&LoopCall { method: Loop::Red, ..green }).steps
        );
    }

    #[test]
    fn an_endless_loop_can_be_walked() {
        let trace = Trace::of(&counting(1, 10, 0));
        assert_eq!((trace.opens_at, trace.is_cut_short), (0, true));
        assert_eq!(trace.printout.lines(), ["1"; 50]);
    }

    #[test]
    fn the_walk_goes_on_past_a_wrap() {
        let trace = Trace::of(&counting(i32::MAX - 1, i32::MAX, 1));
        assert_eq!(trace.lines_at(trace.opens_at + 2), ["2147483646", "2147483647", "-2147483648"]);
    }

    #[test]
    fn each_mistake_parts_from_the_right_run_where_it_should() {
        for (method, mistake, phase, pass) in [
            (Loop::Red, Mistake::LessThan, Phase::Test, 10),
            (Loop::Green, Mistake::NoUpdate, Phase::Update, 1),
            (Loop::Purple, Mistake::LessThan, Phase::Test, 26),
            (Loop::Purple, Mistake::BlankLine, Phase::Initialise, 0),
            (Loop::Blue, Mistake::ElevenDraws, Phase::Initialise, 0),
        ] {
            let right = LoopCall::sample(method, Seed(1));
            let wrong = Trace::of(&right.with_mistakes(&[mistake]));
            let at = wrong.first_difference_from(&Trace::of(&right)).unwrap();
            assert_eq!(
                (wrong.part_at(at).phase, wrong.steps[at].pass),
                (phase, pass),
                "{mistake:?}"
            );
        }
    }

    #[test]
    fn mistakes_in_the_random_loops_change_the_run() {
        let run = |method, val, mistake| {
            Trace::of(&LoopCall {
                val,
                mistakes: vec![mistake],
                ..LoopCall::sample(method, Seed(1))
            })
        };
        assert_eq!(run(Loop::Blue, 4, Mistake::ElevenDraws).printout.draws().len(), 11);
        assert_eq!(
            run(Loop::Orange, 4, Mistake::OneToNine).printout.draws().iter().max(),
            Some(&9)
        );
        assert!(run(Loop::Orange, 10, Mistake::OneToNine).is_cut_short);

        let hits = run(Loop::Orange, 4, Mistake::ReportsHits);
        assert_eq!(hits.printout.lines(), ["It took 5 iterations to generate 4 five times."]);
        assert_eq!(
            hits.first_difference_from(&Trace::of(&hits.call.with_mistakes(&[]))),
            Some(hits.last())
        );
    }

    #[test]
    fn a_mistake_can_hide() {
        let right = counting(2, 9, 3);
        assert_eq!(
            Trace::of(&right.with_mistakes(&[Mistake::LessThan]))
                .first_difference_from(&Trace::of(&right)),
            None
        );
    }
}
