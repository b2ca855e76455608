//! The Java that the loop stepper shows does, on the engine, what the stepper says that it does.
#![cfg(not(target_arch = "wasm32"))]

use std::ops::RangeInclusive;

use java::{Host, Options, Run, SourceFile, Status, Stream, compile};
use rules::{
    loops::{Loop, LoopCall, listing::whole_program, trace::Trace},
    random::Seed,
};
use text::Keyword;

/// Gives the stepper's own draws, each from 1 to `highest`, and after them 1s.
struct SameDraws {
    draws: std::vec::IntoIter<i32>,
    highest: i32,
}

impl Host for SameDraws {
    fn whole(&mut self, range: RangeInclusive<i64>) -> i64 {
        assert_eq!(range.end() - range.start() + 1, self.highest.into());
        range.start() + i64::from(self.draws.next().unwrap_or(1) - 1)
    }

    fn fraction(&mut self) -> f64 {
        (f64::from(self.draws.next().unwrap_or(1)) - 0.5) / f64::from(self.highest)
    }

    fn now(&mut self) -> i64 {
        0
    }
}

fn assert_runs_as_traced(call: &LoopCall) {
    let source = whole_program(call);
    let trace = Trace::of(call);
    let compilation = compile(vec![SourceFile::new("FrootLoops.java", &source)]);
    let program = compilation.program.expect(&source);
    let draws = Vec::from(trace.printout.draws()).into_iter();
    let host = Box::new(SameDraws { draws, highest: call.highest_draw() });
    let mut run = Run::new(&program, Options { host, ..Options::default() });
    run.start_main("FrootLoops", &[]).unwrap();
    let status = run.resume(500_000);
    let output = run.take_output().text(Stream::Out);
    let mut lines: Vec<_> = output.lines().collect();
    if trace.is_cut_short {
        assert_eq!(status, Status::Paused, "{source}");
        lines.truncate(trace.printout.lines().len());
    } else {
        assert_eq!(status, Status::Finished(None), "{source}");
    }
    assert_eq!(lines, trace.printout.lines(), "{source}");
}

#[test]
fn every_listing_with_every_mistake_prints_what_its_steps_print() {
    for &method in Loop::CHOICES {
        let sample = LoopCall::sample(method, Seed(1));
        let wrapping = LoopCall { from: i32::MAX - 1, to: i32::MAX, step: 1, ..sample.clone() };
        let others =
            LoopCall { from: -4, to: 9, step: 3, val: 10, ..LoopCall::sample(method, Seed(2)) };
        for call in [sample, wrapping, others] {
            assert_runs_as_traced(&call);
            for &mistake in method.mistakes() {
                assert_runs_as_traced(&call.with_mistakes(&[mistake]));
            }
            assert_runs_as_traced(&call.with_mistakes(method.mistakes()));
        }
    }
}
