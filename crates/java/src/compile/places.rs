//! Reading and writing variables, fields and elements.

use super::builder::Builder;
use super::layout::Slot;
use crate::check::symbols::{FieldId, LocalId};
use crate::check::typed::{Expr, ExprKind};
use crate::check::types::{ClassId, Primitive};
use crate::instruction_set::classes::Kind;
use crate::instruction_set::op::{Element, Field, Op, Register, StaticField};

/// A place whose object, array and index have been worked out.
#[derive(Clone, Copy)]
enum StorageLocation {
    Register(Register),
    Static(FieldId),
    Field { object: Register, index: u32 },
    Element { array: Register, index: Register, kind: Kind },
}

impl Builder<'_, '_> {
    pub(super) fn read(&mut self, expr: &Expr, to: Register) {
        let place = self.place(expr, None);
        self.load(place, expr, to);
    }

    /// Gives the register that has the value.
    pub(super) fn assign(&mut self, target: &Expr, value: &Expr) -> Register {
        let place = self.place(target, Some(value));
        self.store(place, target, value)
    }

    /// Gives the register that has the old value or the new.
    pub(super) fn update(&mut self, target: &Expr, value: &Expr, gives_old: bool) -> Register {
        let start = self.here();
        let place = self.place(target, Some(value));
        let old = match place {
            StorageLocation::Register(register) if !gives_old => register,
            _ => self.temporary(),
        };
        self.load(place, target, old);
        self.note_value(target, start, old);
        self.currents.push(old);
        let new = self.store(place, target, value);
        self.currents.pop();
        if gives_old { old } else { new }
    }

    /// `value` is what will be worked out before the place is written.
    fn place(&mut self, expr: &Expr, value: Option<&Expr>) -> StorageLocation {
        match &expr.kind {
            ExprKind::Local(local) => self.place_of_local(*local),
            ExprKind::Static(field) => StorageLocation::Static(*field),
            ExprKind::Field { object, field } => {
                let object = self.value_before(object, value.as_slice());
                let index = self.slot(self.symbols()[*field].class, Slot::Field(*field));
                StorageLocation::Field { object, index }
            }
            ExprKind::Outer { object, class } => StorageLocation::Field {
                object: self.value(object),
                index: self.slot(*class, Slot::Outer),
            },
            ExprKind::Element { array, index } => {
                let later: Vec<_> = value.into_iter().chain([&**index]).collect();
                let array = self.value_before(array, &later);
                let index = self.value_before(index, value.as_slice());
                StorageLocation::Element { array, index, kind: expr.ty.primitive() }
            }
            _ => unreachable!("the checker assigns only to places"),
        }
    }

    fn place_of_local(&mut self, local: LocalId) -> StorageLocation {
        match (self.register_of(local), self.class()) {
            (None, Some(class)) => {
                StorageLocation::Field { object: 0, index: self.slot(class, Slot::Captured(local)) }
            }
            (register, _) => StorageLocation::Register(register.unwrap_or_default()),
        }
    }

    /// The register that has a variable, which this method may have captured.
    pub(super) fn variable(&mut self, local: LocalId) -> Register {
        match self.place_of_local(local) {
            StorageLocation::Field { object, index } => {
                let value = self.temporary();
                self.emit(Op::GetField(Field { value, object, index }));
                value
            }
            _ => self.register_of(local).unwrap_or_default(),
        }
    }

    /// A slot that the class lacks is out of every object's range, so the machine refuses it.
    pub(super) fn slot(&mut self, class: ClassId, slot: Slot) -> u32 {
        self.compiler.layout(class).index(slot).unwrap_or(u32::MAX)
    }

    fn load(&mut self, place: StorageLocation, expr: &Expr, value: Register) {
        self.span = expr.span;
        let op = match place {
            StorageLocation::Register(from) => return self.copy(value, from),
            StorageLocation::Static(field) => {
                Op::GetStatic(StaticField { value, index: self.reach_static(field) })
            }
            StorageLocation::Field { object, index } => {
                Op::GetField(Field { value, object, index })
            }
            StorageLocation::Element { array, index, kind } => {
                load_op(kind)(Element { value, array, index })
            }
        };
        self.blame_place(expr, "read", "load from");
        self.emit(op);
    }

    fn store(&mut self, place: StorageLocation, target: &Expr, value: &Expr) -> Register {
        if let StorageLocation::Register(register) = place {
            self.value_into(value, register);
            return register;
        }
        let value = self.value(value);
        self.span = target.span;
        let op = match place {
            StorageLocation::Register(_) => return value,
            StorageLocation::Static(field) => {
                Op::SetStatic(StaticField { value, index: self.reach_static(field) })
            }
            StorageLocation::Field { object, index } => {
                Op::SetField(Field { value, object, index })
            }
            StorageLocation::Element { array, index, kind } => {
                store_op(kind)(Element { value, array, index })
            }
        };
        self.blame_place(target, "assign", "store to");
        self.emit(op);
        value
    }

    fn reach_static(&mut self, field: FieldId) -> u32 {
        let index = self.compiler.static_index(field);
        if self.compiler.code.statics[index as usize].constant.is_none() {
            self.require_initialized(self.symbols()[field].class);
        }
        index
    }
}

fn load_op(kind: Kind) -> fn(Element) -> Op {
    match kind {
        Some(Primitive::Boolean | Primitive::Byte) => Op::LoadByte,
        Some(Primitive::Short) => Op::LoadShort,
        Some(Primitive::Char) => Op::LoadChar,
        Some(Primitive::Int | Primitive::Float) | None => Op::Load32,
        Some(Primitive::Long | Primitive::Double) => Op::Load64,
    }
}

pub(super) fn store_op(kind: Kind) -> fn(Element) -> Op {
    match kind {
        Some(Primitive::Boolean | Primitive::Byte) => Op::Store8,
        Some(Primitive::Short | Primitive::Char) => Op::Store16,
        Some(Primitive::Int | Primitive::Float) => Op::Store32,
        Some(Primitive::Long | Primitive::Double) => Op::Store64,
        None => Op::StoreReference,
    }
}
