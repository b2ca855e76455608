//! The natives behind the trials of the library for teachers' tests.

use super::native::{Call, Native, Outcome, Ref, Word};
use super::state::Initialization;
use super::uncaught::describe_with_cause;
use crate::source::FileId;

pub(super) fn find(method: &str) -> Option<Native> {
    Some(match method {
        "deadline()" => |call| Ok(call.state.deadline().into()),
        "hostAnswers()" => |call| Ok((call.state.answers_used as i64).into()),
        "chartTrials()" => |call| Ok((call.environment.chart_trials as i64).into()),
        "isWorkFile(int)" => |call| {
            let file = FileId(call.argument(0).int() as u32);
            Ok(call.environment.work_files.contains(&file).into())
        },
        "trace()" => |call| Ok(call.capture_trace(false).into()),
        "isInside(int[],int,String)" => is_inside,
        "explain(Throwable)" => |call| {
            let explanation = describe_with_cause(call, call.object(0)?).explanation;
            Ok(explanation.map_or(Ok(Ref::NULL), |text| call.new_string(&text))?.into())
        },
        "forgetStatics(Class)" => forget_statics,
        _ => return None,
    })
}

fn is_inside(call: &mut Call) -> Outcome {
    let trace = call.read_trace(call.object(0)?);
    let method = call.string(2)?;
    let calls = trace.addresses.iter().take(call.argument(1).int() as usize);
    let mut names = calls.filter_map(|&address| call.code.function_at(address).name.as_ref());
    Ok(names.any(|name| name.method == method).into())
}

fn forget_statics(call: &mut Call) -> Outcome {
    let class = call.class_argument(0)?;
    call.charge(call.code.statics.len() / 4);
    for (slot, value) in call.code.statics.iter().zip(&mut call.state.statics) {
        let is_own = slot.shown_as.as_ref().is_some_and(|(owner, _)| *owner == class);
        if is_own && slot.constant.is_none() {
            *value = Word::default();
        }
    }
    call.state.initialization[class.0 as usize] = Initialization::NotBegun;
    Ok(Word::VOID)
}
