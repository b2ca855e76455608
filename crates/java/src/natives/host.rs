//! The console, chance, the clock and the end of the run.

use super::arguments::give;
use crate::machine::native::{Call, Native, Outcome, Stop, Stream, Word};

const NANOS_PER_MILLI: i64 = 1_000_000;

pub(super) fn find(method: &str) -> Option<Native> {
    Some(match method {
        "printOutside(boolean,String)" => |call| print(call, ""),
        "printLineOutside(boolean,String)" => |call| print(call, "\n"),
        "readLineOutside()" => |call| {
            let line = call.read_line()?;
            call.give_string_or_null(line)
        },
        "drawWholeOutside(long,long)" => |call| give(call.draw_whole(call.long(0)..=call.long(1))?),
        "drawFractionOutside()" => |call| give(call.draw_fraction()?),
        "currentTimeMillis()" => |call| give(call.now()? / NANOS_PER_MILLI),
        "nanoTime()" => |call| give(call.now()?),
        "sleepOutside(long)" => |call| Err(Stop::Sleep(call.long(0).unsigned_abs())),
        "exit(int)" => |call| Err(Stop::Exit(call.int(0))),
        "refuse(String)" => |call| Err(Stop::Refuse(call.string(0)?)),
        _ => return None,
    })
}

fn print(call: &mut Call, ending: &str) -> Outcome {
    let stream = if call.boolean(0) { Stream::Err } else { Stream::Out };
    let text = call.string(1)? + ending;
    call.print(stream, &text);
    Ok(Word::VOID)
}
