//! Calling methods and making objects.

use super::builder::Builder;
use super::layout::Slot;
use super::reach::Job;
use crate::check::symbols::{Access, MethodId, MethodKind, Symbols};
use crate::check::typed::{Call, Expr, ExprKind, Stmt, StmtKind};
use crate::check::types::{ClassId, Type};
use crate::instruction_set::classes::ClassIndex;
use crate::instruction_set::op::{Element, Field, Invoke, Op, Register, Three, Two};

impl Builder<'_, '_> {
    pub(super) fn call(&mut self, call: &Call, to: Register) {
        let method = &self.symbols()[call.method];
        let class = method.class;
        let is_static = method.is_static;
        if class == Symbols::OBJECT && method.kind == MethodKind::Constructor {
            return;
        }
        if is_static && let Some(receiver) = &call.receiver {
            self.effect(receiver);
        }
        let is_virtual = call.is_virtual && self.can_be_overridden(call.method);
        if !is_virtual && !self.compiler.is_students(class) && self.call_in_place(call, to) {
            return;
        }
        let window = self.top as Register;
        if !is_static && let Some(receiver) = &call.receiver {
            self.fresh_value(receiver);
        }
        for argument in &call.arguments {
            self.fresh_value(argument);
        }
        self.span = call.name_span;
        if is_static {
            self.require_initialized(class);
        }
        self.blame_call(call);
        self.invoke(call.method, is_virtual, window, to);
    }

    pub(super) fn can_be_overridden(&self, method: MethodId) -> bool {
        let method = &self.symbols()[method];
        method.kind == MethodKind::Ordinary
            && method.access != Access::Private
            && !(method.is_static || method.is_final || self.symbols()[method.class].is_final)
    }

    /// Compiles a call of the library that comes to one instruction, and says whether it did.
    fn call_in_place(&mut self, call: &Call, to: Register) -> bool {
        let method = &self.symbols()[call.method];
        let may_be_an_instruction =
            method.is_native || &*self.symbols()[method.class].binary_name == "java.lang.Math";
        let op = match (&call.receiver, &call.arguments[..]) {
            (Some(object), []) if let Some(index) = self.field_given_by(call.method) => {
                Op::GetField(Field { value: to, object: self.value(object), index })
            }
            _ if !may_be_an_instruction => return false,
            operands => match (&*self.compiler.native_signature(call.method), operands) {
                ("java.lang.String.length()", (Some(string), [])) => {
                    Op::Length(Two { to, from: self.value(string) })
                }
                ("java.lang.String.charAt(int)", (Some(string), [index])) => {
                    let [array, index] = self.operands([string, index]);
                    Op::CharAt(Element { value: to, array, index })
                }
                ("java.lang.Math.sqrt(double)", (_, [number])) => {
                    Op::SquareRoot(Two { to, from: self.value(number) })
                }
                ("java.lang.Math.abs(int)", (_, [number])) => {
                    Op::AbsoluteInt(Two { to, from: self.value(number) })
                }
                ("java.lang.Math.max(int,int)", (_, [left, right])) => {
                    let [left, right] = self.operands([left, right]);
                    Op::MaximumInt(Three { to, left, right })
                }
                ("java.lang.Math.min(int,int)", (_, [left, right])) => {
                    let [left, right] = self.operands([left, right]);
                    Op::MinimumInt(Three { to, left, right })
                }
                _ => return false,
            },
        };
        self.span = call.name_span;
        self.blame_call(call);
        self.emit(op);
        true
    }

    /// The slot of the field that a method does nothing but return.
    fn field_given_by(&mut self, method: MethodId) -> Option<u32> {
        let body = self.compiler.checker.body(method)?;
        let [Stmt { kind: StmtKind::Return(Some(value)), .. }] = &body.statements[..] else {
            return None;
        };
        let ExprKind::Field { object, field } = &value.kind else { return None };
        if !matches!(object.kind, ExprKind::This) {
            return None;
        }
        Some(self.slot(self.symbols()[*field].class, Slot::Field(*field)))
    }

    /// Calls a method whose arguments begin at `window`.
    pub(super) fn invoke(
        &mut self,
        id: MethodId,
        is_virtual: bool,
        window: Register,
        to: Register,
    ) {
        let method = &self.symbols()[id];
        let cannot_be_null = method.is_static || method.kind != MethodKind::Ordinary;
        let (op, target): (fn(Invoke) -> Op, _) = if is_virtual {
            (Op::CallVirtual, self.compiler.selector(id))
        } else {
            let op = if cannot_be_null { Op::CallStatic } else { Op::CallDirect };
            (op, self.compiler.function(Job::Method(id)).0)
        };
        self.emit(op(Invoke { target, window, to, steps: self.steps() }));
    }

    /// Calls a function on copies of some registers. Its result is in the lowest free register.
    pub(super) fn call_with(&mut self, job: Job, arguments: &[Register]) -> Register {
        let scope = self.open_scope();
        let window = self.top as Register;
        for &argument in arguments {
            let to = self.temporary();
            self.copy(to, argument);
        }
        let target = self.compiler.function(job).0;
        self.emit(Op::CallStatic(Invoke { target, window, to: window, steps: self.steps() }));
        self.close_scope(scope);
        window
    }

    pub(super) fn construct(&mut self, call: &Call, to: Register) {
        let class = self.symbols()[call.method].class;
        if let Some(primitive) = self.compiler.boxed_primitive(class)
            && self.symbols()[call.method].parameters == [Type::Primitive(primitive)]
        {
            return self.new_box(class, &call.arguments[0], to);
        }
        let outer = call.receiver.as_ref().map(|outer| self.value(outer));
        let window = self.top as Register;
        self.span = call.name_span;
        let method = self.string_maker(call.method).unwrap_or_else(|| {
            self.require_initialized(class);
            let object = self.temporary();
            self.allocate(class, outer, object);
            call.method
        });
        for argument in &call.arguments {
            self.fresh_value(argument);
        }
        self.span = call.name_span;
        self.invoke(method, false, window, to);
    }

    /// A box has one field, which its constructor does nothing but set.
    fn new_box(&mut self, class: ClassId, contents: &Expr, to: Register) {
        let value = self.value(contents);
        let object = if value == to { self.temporary() } else { to };
        self.allocate(class, None, object);
        self.emit(Op::SetField(Field { value, object, index: 0 }));
        self.copy(to, object);
    }

    /// A `String` is as long as its text, so `create` stands in for each of its constructors.
    fn string_maker(&mut self, constructor: MethodId) -> Option<MethodId> {
        let class = self.symbols()[constructor].class;
        if self.compiler.index_of_class(class) != ClassIndex::STRING {
            return None;
        }
        let symbols = self.symbols();
        symbols[class].methods.iter().copied().find(|&method| {
            &*symbols[method].name == "create"
                && symbols[method].parameters == symbols[constructor].parameters
        })
    }

    pub(super) fn lambda(&mut self, method: MethodId, outer: Option<&Expr>, to: Register) {
        let outer = outer.map(|outer| self.value(outer));
        let object = self.temporary();
        self.allocate(self.symbols()[method].class, outer, object);
        self.copy(to, object);
    }

    /// Makes an object, and gives it its enclosing object and the variables that it captures.
    pub(super) fn allocate(&mut self, id: ClassId, outer: Option<Register>, object: Register) {
        let class = self.compiler.instantiate(id);
        let own = self.compiler.layout(id);
        self.emit(Op::New { to: object, class, fields: own.end() });
        if let (Some(value), Some(index)) = (outer, own.index(Slot::Outer)) {
            self.emit(Op::SetField(Field { value, object, index }));
        }
        for layout in self.compiler.layouts_of_lineage(id) {
            for (index, slot) in (layout.start..).zip(&layout.slots) {
                if let Slot::Captured(local) = *slot {
                    let scope = self.open_scope();
                    let value = self.variable(local);
                    self.emit(Op::SetField(Field { value, object, index }));
                    self.close_scope(scope);
                }
            }
        }
    }
}
