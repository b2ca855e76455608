//! The functions through which reflection uses a member.
//!
//! Each takes an object and an `Object[]`, which the library has checked, and gives an object.

use super::builder::Builder;
use super::layout::Slot;
use super::reach::Job;
use crate::check::symbols::{FieldId, MethodId, MethodKind};
use crate::check::types::{ClassId, Type};
use crate::instruction_set::op::{Element, Field, Invoke, Literal, Op, Register, StaticField};

const TARGET: Register = 0;
const ARGUMENTS: Register = 1;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Accessor {
    Call(MethodId),
    Get(FieldId),
    Set(FieldId),
    Initialize(ClassId),
    /// Makes an object that is being read from a stream, with the constructor of an ancestor.
    Revive(ClassId, MethodId),
    /// Makes the object of one use of an annotation.
    Annotation(ClassId),
}

impl Builder<'_, '_> {
    pub(super) fn accessor(&mut self, accessor: Accessor) {
        self.temporary();
        self.temporary();
        let result = self.temporary();
        self.emit(Op::Constant(Literal { to: result, bits: 0 }));
        match accessor {
            Accessor::Call(method) => self.reflected_call(method, result),
            Accessor::Get(field) => self.reflected_read(field, result),
            Accessor::Set(field) => self.reflected_write(field),
            Accessor::Initialize(class) => self.require_initialized(class),
            Accessor::Revive(class, constructor) => self.revive(class, constructor, result),
            Accessor::Annotation(class) => self.allocate(class, None, result),
        }
        self.emit_return(result);
    }

    /// The body of `Mirror.call`, whose first argument says which accessor.
    pub(super) fn call_of_accessor(&mut self) {
        self.emit(Op::CallNumbered(Invoke { target: 0, window: 1, to: 0, steps: 0 }));
        self.emit_return(0);
    }

    fn reflected_call(&mut self, id: MethodId, result: Register) {
        let method = &self.symbols()[id];
        let class = method.class;
        let is_static = method.is_static;
        let is_constructor = method.kind == MethodKind::Constructor;
        let parameters = method.parameters.clone();
        let result_type = method.result.clone();
        if is_static || is_constructor {
            self.require_initialized(class);
        }
        let has_outer = is_constructor && self.symbols()[class].has_outer;
        if is_constructor {
            let outer = has_outer.then(|| self.unboxed_argument(0, &Type::Null));
            self.allocate(class, outer, result);
        }
        let window = self.top as Register;
        if !is_static {
            let object = self.temporary();
            self.copy(object, if is_constructor { result } else { TARGET });
        }
        for (index, ty) in (u64::from(has_outer)..).zip(&parameters) {
            self.unboxed_argument(index, ty);
        }
        let gives_value = !is_constructor && result_type != Type::Void;
        let to = if gives_value { result } else { TARGET };
        self.invoke(id, self.can_be_overridden(id), window, to);
        self.box_in_place(result, &result_type);
    }

    fn revive(&mut self, class: ClassId, constructor: MethodId, result: Register) {
        self.require_initialized(class);
        self.allocate(class, None, result);
        let window = self.temporary();
        self.copy(window, result);
        self.invoke(constructor, false, window, TARGET);
    }

    fn reflected_read(&mut self, id: FieldId, value: Register) {
        let class = self.symbols()[id].class;
        if self.symbols()[id].is_static {
            self.require_initialized(class);
            let index = self.compiler.static_index(id);
            self.emit(Op::GetStatic(StaticField { value, index }));
        } else {
            let index = self.slot(class, Slot::Field(id));
            self.emit(Op::GetField(Field { value, object: TARGET, index }));
        }
        self.box_in_place(value, &self.symbols()[id].ty.clone());
    }

    fn reflected_write(&mut self, id: FieldId) {
        let class = self.symbols()[id].class;
        let value = self.unboxed_argument(0, &self.symbols()[id].ty.clone());
        if self.symbols()[id].is_static {
            self.require_initialized(class);
            let index = self.compiler.static_index(id);
            self.emit(Op::SetStatic(StaticField { value, index }));
        } else {
            let index = self.slot(class, Slot::Field(id));
            self.emit(Op::SetField(Field { value, object: TARGET, index }));
        }
    }

    /// Puts it in the lowest free register.
    fn unboxed_argument(&mut self, index: u64, ty: &Type) -> Register {
        let value = self.temporary();
        self.emit(Op::Constant(Literal { to: value, bits: index }));
        self.emit(Op::Load32(Element { value, array: ARGUMENTS, index: value }));
        if ty.primitive().is_some() {
            self.emit(Op::GetField(Field { value, object: value, index: 0 }));
        }
        value
    }

    fn box_in_place(&mut self, value: Register, ty: &Type) {
        let Some(primitive) = ty.primitive() else { return };
        let checker = &mut *self.compiler.checker;
        let class = checker.library_class(primitive.wrapper());
        let Some(value_of) = self.compiler.boxing_method(class, primitive) else { return };
        self.require_initialized(class);
        let boxed = self.call_with(Job::Method(value_of), &[value]);
        self.copy(value, boxed);
    }
}
