//! Why an instruction failed, in the JDK's words.

use super::native::{Exception, Ref, Stop};
use super::uncaught::null_in_library;
use super::{Halt, Machine};
use crate::instruction_set::classes::RuntimeClass;
use crate::instruction_set::op::{Cast, Element, Field, Invoke, Op, Two};

impl Machine<'_> {
    pub(super) fn fault(&self, op: Op) -> Stop {
        match op {
            Op::DivideInt(_) | Op::RemainderInt(_) | Op::DivideLong(_) | Op::RemainderLong(_) => {
                Stop::throw(Exception::Arithmetic, "/ by zero")
            }
            Op::GetField(Field { object, .. })
            | Op::SetField(Field { object, .. })
            | Op::Length(Two { from: object, .. })
            | Op::CloneArray(Two { from: object, .. })
            | Op::CallDirect(Invoke { window: object, .. })
            | Op::CallVirtual(Invoke { window: object, .. })
            | Op::NonNull(object)
            | Op::Throw(object)
                if self.reference(object).is_null() =>
            {
                self.null_pointer()
            }
            Op::CharAt(element) => self.bad_element(element, Exception::StringIndexOutOfBounds),
            Op::LoadByte(element)
            | Op::LoadShort(element)
            | Op::LoadChar(element)
            | Op::Load32(element)
            | Op::Load64(element)
            | Op::Store8(element)
            | Op::Store16(element)
            | Op::Store32(element)
            | Op::Store64(element)
            | Op::StoreReference(element) => {
                self.bad_element(element, Exception::ArrayIndexOutOfBounds)
            }
            Op::Cast(Cast { value, class }) => {
                let message =
                    cast_message(self.class_of(self.reference(value)), self.code.class(class));
                Stop::throw(Exception::ClassCast, message)
            }
            _ => Stop::Refuse(
                "This uses an object as one of another class, which is not supported here."
                    .to_owned(),
            ),
        }
    }

    pub(super) fn class_of(&self, object: Ref) -> &RuntimeClass {
        self.code.class(self.state.heap.header(object).class)
    }

    pub(super) fn null_pointer(&self) -> Stop {
        let blame = self.code.blames.get(&self.state.place.address);
        Stop::Throw(Exception::NullPointer, blame.and_then(|blame| blame.null_message.clone()))
    }

    /// The JDK's message names variables inside the JDK, so ours names the student's call instead.
    pub(super) fn describe_null_in_library(&self) -> Option<String> {
        let address = self.address_in_students_code()?;
        if matches!(self.code.ops[address as usize], Op::NonNull(_)) {
            return None;
        }
        Some(null_in_library(self.code, address))
    }

    /// Ends the run, and says where the program was.
    pub(super) fn refusal(&self, sentence: &str) -> Halt {
        let Some(address) = self.address_in_students_code() else {
            return Halt::Refused(sentence.to_owned());
        };
        let span = self.code.spans[address as usize];
        let file = self.code.sources.file(span.file).base_name();
        let line = self.code.sources.line(span);
        Halt::Refused(format!("{sentence} The program had reached {file}:{line}."))
    }

    fn address_in_students_code(&self) -> Option<u32> {
        let mut addresses = self.state.calls().map(|(address, _)| address);
        addresses.find(|&address| self.code.function_at(address).name.is_some())
    }

    fn bad_element(&self, Element { value, array, index }: Element, exception: Exception) -> Stop {
        let array = self.reference(array);
        let index = self.state.register(index).int();
        let length = self.state.heap.header(array).length;
        if array.is_null() {
            self.null_pointer()
        } else if index as u32 >= length {
            Stop::throw(exception, format!("Index {index} out of bounds for length {length}"))
        } else {
            Stop::throw(Exception::ArrayStore, &self.class_of(self.reference(value)).name)
        }
    }
}

fn cast_message(from: &RuntimeClass, to: &RuntimeClass) -> String {
    let home = |class: &RuntimeClass| {
        if class.is_students {
            "unnamed module of loader 'app'"
        } else {
            "module java.base of loader 'bootstrap'"
        }
    };
    let homes = if from.is_students == to.is_students {
        format!("{} and {} are in {}", from.name, to.name, home(from))
    } else {
        format!("{} is in {}; {} is in {}", from.name, home(from), to.name, home(to))
    };
    format!("class {} cannot be cast to class {} ({homes})", from.name, to.name)
}
