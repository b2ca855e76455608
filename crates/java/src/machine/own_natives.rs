//! The natives that need the machine's insides.

use super::heap::Width;
use super::native::{Call, Exception, Native, Outcome, Ref, Stop, Word};
use super::{mirror_natives, test_reports, trial_natives};
use crate::instruction_set::classes::{ClassIndex, RuntimeClass};

pub(crate) fn find(signature: &str) -> Option<Native> {
    if let Some(method) = signature.strip_prefix("java.internal.Mirror.") {
        return mirror_natives::find(method);
    }
    if let Some(method) = signature.strip_prefix("java.internal.TestHost.") {
        return test_reports::find(method);
    }
    if let Some(method) = signature.strip_prefix("java.internal.TrialHost.") {
        return trial_natives::find(method);
    }
    Some(match signature.strip_prefix("java.")? {
        "lang.Object.getClass()" => |call| {
            let class = call.state.heap.header(call.object(0)?).class;
            Ok(call.class_object(class).into())
        },
        "lang.Object.hashCode()" | "lang.System.identityHashCode(Object)" => identity_hash,
        "lang.Object.shallowCopy(Object)" => shallow_copy,
        "lang.Class.getName()" => |call| class_text(call, |class| &class.name),
        "lang.Class.getSimpleName()" => |call| class_text(call, |class| &class.simple_name),
        "lang.Class.isInterface()" => {
            |call| Ok(call.code.class(call.class_argument(0)?).is_interface.into())
        }
        "lang.Class.isPrimitive()" => {
            |call| Ok(call.code.class(call.class_argument(0)?).is_primitive.into())
        }
        "lang.Class.isInstance(Object)" => |call| {
            let object = call.argument(1).reference();
            Ok(call.state.heap.is_instance(call.code, object, call.class_argument(0)?).into())
        },
        "lang.Class.isArray()" => {
            |call| Ok(call.code.class(call.class_argument(0)?).element.is_some().into())
        }
        "internal.Launcher.copyTrace(Throwable,Throwable)" => |call| {
            let trace = call.field(call.object(0)?, "trace");
            call.set_field(call.object(1)?, "trace", trace);
            Ok(Word::VOID)
        },
        "lang.String.intern()" => intern,
        "lang.Throwable.captureTrace()" => |call| Ok(call.capture_trace(true).into()),
        "lang.Throwable.describeTrace(Object)" => describe_trace,
        "lang.System.arraycopy(Object,int,Object,int,int)" => array_copy,
        "internal.NativeArrays.newLike(Object[],int)" => new_like,
        _ => return None,
    })
}

impl Call<'_> {
    /// The one `Class` of a class. Its only field says which.
    pub(super) fn class_object(&mut self, class: ClassIndex) -> Ref {
        let heap = &mut self.state.heap;
        let object = &mut self.state.class_objects[class.0 as usize];
        if object.is_null() {
            *object = heap.allocate(self.code.class_class, Width::Eight, 1);
            heap.set_field(*object, 0, Word(class.0.into()));
        }
        *object
    }
}

fn class_text(call: &mut Call, text: fn(&RuntimeClass) -> &String) -> Outcome {
    let class = call.code.class(call.class_argument(0)?);
    if class.is_stand_in {
        let sentence = "Naming or printing one of the library's hidden classes, such as an \
            iterator or the class of `List.of()`, is not supported here.";
        return Err(Stop::Refuse(sentence.to_owned()));
    }
    Ok(call.new_string(text(class))?.into())
}

/// Scatters the serial numbers over the positive `int`s. Null has 0.
fn identity_hash(call: &mut Call) -> Outcome {
    let serial = call.state.heap.header(call.argument(0).reference()).serial;
    Ok(((serial.wrapping_mul(0x9e37_79b1) >> 1) as i32).into())
}

fn shallow_copy(call: &mut Call) -> Outcome {
    let original = call.object(0)?;
    let width = Width::of(call.class_of(original));
    call.reserve(call.length(original) as u64 * width as u64)?;
    Ok(call.state.heap.duplicate(width, original).into())
}

fn intern(call: &mut Call) -> Outcome {
    let string = call.object(0)?;
    call.charge(call.length(string));
    Ok(call.intern(string).into())
}

fn describe_trace(call: &mut Call) -> Outcome {
    let code = call.code;
    let mut parts = Vec::new();
    for address in call.read_trace(call.object(0)?).addresses {
        let Some(name) = &code.function_at(address).name else { continue };
        let span = code.spans[address as usize];
        parts.extend([
            code.class(name.class).name.clone(),
            name.method.clone(),
            code.sources.file(span.file).base_name().to_owned(),
            code.sources.line(span).to_string(),
        ]);
    }
    let array = call.new_string_array(parts.len())?;
    for (index, part) in parts.iter().enumerate() {
        let string = call.new_string(part)?;
        call.set_element(array, index, string);
    }
    Ok(array.into())
}

fn new_like(call: &mut Call) -> Outcome {
    let class = call.state.heap.header(call.object(0)?).class;
    let length = call.argument(1).int();
    match usize::try_from(length) {
        Ok(length) => Ok(call.new_array_of_class(class, length)?.into()),
        Err(_) => Err(Stop::throw(Exception::NegativeArraySize, length.to_string())),
    }
}

fn array_copy(call: &mut Call) -> Outcome {
    let source = call.object(0)?;
    let target = call.object(2)?;
    let [from, to, length] = [1, 3, 4].map(|index| call.argument(index).int());
    check_copy_types(call.class_of(source), call.class_of(target))?;
    check_copy_ranges(call, [("source", source, from), ("destination", target, to)], length)?;
    let [from, to, length] = [from, to, length].map(|number| number as usize);
    let code = call.code;
    let heap = &call.state.heap;
    let [source_class, target_class] = [source, target].map(|array| heap.header(array).class);
    let mut fitting = length;
    if !code.is_subtype(source_class, target_class) {
        let elements = call.ints(source)[from..from + length].iter();
        fitting =
            elements.take_while(|&&element| heap.can_hold(code, target, Ref(element))).count();
    }
    call.state.heap.copy(
        Width::of(code.class(source_class)),
        (source, from),
        (target, to),
        fitting,
    );
    call.charge(length / 8);
    if fitting < length {
        return Err(element_mismatch(call, source_class, target_class));
    }
    Ok(Word::VOID)
}

fn element_mismatch(call: &Call, source: ClassIndex, target: ClassIndex) -> Stop {
    let code = call.code;
    let [from, to] = [source, target].map(|array| code.class(array).element.unwrap_or_default());
    let [source, target] = [from, to].map(|element| &code.class(element).name);
    let message = if code.is_subtype(to, from) {
        format!(
            "arraycopy: element type mismatch: can not cast one of the elements of {source}[] to \
             the type of the destination array, {target}"
        )
    } else {
        format!("arraycopy: type mismatch: can not copy {source}[] into {target}[]")
    };
    Stop::throw(Exception::ArrayStore, message)
}

fn array_kind(class: &RuntimeClass) -> &'static str {
    class.primitive.map_or("object array", |primitive| primitive.keyword())
}

fn check_copy_types(source: &RuntimeClass, target: &RuntimeClass) -> Outcome<()> {
    let problem = if source.element.is_none() {
        format!("source type {} is not an array", source.name)
    } else if target.element.is_none() {
        format!("destination type {} is not an array", target.name)
    } else if source.primitive != target.primitive {
        format!(
            "type mismatch: can not copy {}[] into {}[]",
            array_kind(source),
            array_kind(target)
        )
    } else {
        return Ok(());
    };
    Err(Stop::throw(Exception::ArrayStore, format!("arraycopy: {problem}")))
}

fn check_copy_ranges(call: &Call, ends: [(&str, Ref, i32); 2], length: i32) -> Outcome<()> {
    let describe_index = |array, index| {
        let kind = array_kind(call.class_of(array));
        let length = call.length(array);
        format!("index {index} out of bounds for {kind}[{length}]")
    };
    let last = |index| i64::from(index) + i64::from(length);
    let overruns = |&(_, array, index): &(&str, Ref, i32)| last(index) > call.length(array) as i64;
    let problem = if let Some((end, array, index)) = ends.into_iter().find(|end| end.2 < 0) {
        format!("{end} {}", describe_index(array, index.into()))
    } else if length < 0 {
        format!("length {length} is negative")
    } else if let Some((end, array, index)) = ends.into_iter().find(overruns) {
        format!("last {end} {}", describe_index(array, last(index)))
    } else {
        return Ok(());
    };
    Err(Stop::throw(Exception::ArrayIndexOutOfBounds, format!("arraycopy: {problem}")))
}
