//! The natives behind reflection.

use super::native::{Call, Exception, Native, Outcome, Ref, Stop, Word};
use crate::instruction_set::classes::ClassIndex;
use crate::instruction_set::mirror::Description;
use crate::instruction_set::values::Primitive;

pub(super) fn find(method: &str) -> Option<Native> {
    Some(match method {
        "outline(Class)" => |call| described(call, &call.code.mirrors.outlines),
        "members(Class)" => |call| described(call, &call.code.mirrors.members),
        "isOwn(Class)" => |call| {
            let class = call.code.class(call.class_argument(0)?);
            Ok((class.is_students && class.element.is_none()).into())
        },
        "isStandIn(Class)" => {
            |call| Ok(call.code.class(call.class_argument(0)?).is_stand_in.into())
        }
        "isSubtype(Class,Class)" => |call| {
            let class = call.class_argument(0)?;
            let ancestor = call.class_argument(1)?;
            let is_primitive = call.code.class(class).is_primitive;
            Ok((class == ancestor || !is_primitive && call.code.is_subtype(class, ancestor)).into())
        },
        "componentType(Class)" => |call| {
            let element = call.code.class(call.class_argument(0)?).element;
            Ok(element.map_or(Ref::NULL, |element| call.class_object(element)).into())
        },
        "classes()" => |call| {
            let all = (0..call.code.classes.len() as u32).map(ClassIndex).map(Description::Class);
            Ok(materialize(call, &Description::List(all.collect()))?.into())
        },
        "caller()" => |call| {
            let code = call.code;
            let name = call.state.calls().find_map(|(at, _)| code.function_at(at).name.as_ref());
            Ok(name.map_or(Ref::NULL, |name| call.class_object(name.class)).into())
        },
        "newArray(Class,int)" => new_array,
        "enclosingObjects(Object)" => enclosing_objects,
        "setEnclosingObject(Object,int,Object)" => |call| {
            let object = call.object(0)?;
            if let Some(&slot) = enclosing_slots(call, object).get(call.argument(1).int() as usize)
            {
                let enclosing = call.argument(2);
                call.state.heap.set_field(object, slot, enclosing);
            }
            Ok(Word::VOID)
        },
        _ => return None,
    })
}

impl Call<'_> {
    /// The class that a `Class` stands for.
    pub(super) fn class_argument(&self, index: usize) -> Outcome<ClassIndex> {
        Ok(ClassIndex(self.state.heap.field(self.object(index)?, 0).int() as u32))
    }
}

fn described(call: &mut Call, table: &[Description]) -> Outcome {
    let description = &table[call.class_argument(0)?.0 as usize];
    Ok(materialize(call, description)?.into())
}

fn materialize(call: &mut Call, description: &Description) -> Outcome<Ref> {
    call.charge(10);
    Ok(match description {
        Description::Null => Ref::NULL,
        Description::Text(text) => {
            let string = call.new_string(text)?;
            call.intern(string)
        }
        Description::Class(class) => call.class_object(*class),
        Description::Numbers(numbers) => {
            let array = call.new_array(Primitive::Int, numbers.len())?;
            call.ints_mut(array).copy_from_slice(numbers);
            array
        }
        Description::List(parts) => {
            let array = call.new_array_of_class(ClassIndex::OBJECT_ARRAY, parts.len())?;
            for (index, part) in parts.iter().enumerate() {
                let part = materialize(call, part)?;
                call.set_element(array, index, part);
            }
            array
        }
    })
}

fn enclosing_slots(call: &Call, object: Ref) -> Vec<usize> {
    let fields = &call.code.class(call.state.heap.header(object).class).fields;
    (0..fields.len()).filter(|&slot| &*fields[slot].name == "this").collect()
}

fn enclosing_objects(call: &mut Call) -> Outcome {
    let object = call.object(0)?;
    let slots = enclosing_slots(call, object);
    let array = call.new_array_of_class(ClassIndex::OBJECT_ARRAY, slots.len())?;
    for (index, slot) in slots.into_iter().enumerate() {
        let enclosing = call.state.heap.field(object, slot).reference();
        call.set_element(array, index, enclosing);
    }
    Ok(array.into())
}

fn new_array(call: &mut Call) -> Outcome {
    let element = call.class_argument(0)?;
    let length = call.argument(1).int();
    let Ok(length) = usize::try_from(length) else {
        return Err(Stop::throw(Exception::NegativeArraySize, length.to_string()));
    };
    let Some(class) = call.code.classes.iter().position(|own| own.element == Some(element)) else {
        return Err(Stop::Refuse(format!(
            "Making an array of `{}` by reflection is not supported here, unless the program names \
             that type of array.",
            call.code.class(element).shown_name()
        )));
    };
    Ok(call.new_array_of_class(ClassIndex(class as u32), length)?.into())
}
