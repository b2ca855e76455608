//! The bookkeeping of one function as it is compiled: registers, labels, steps and scopes.

use rustc_hash::FxHashMap;

use super::Compiler;
use super::blame::Origin;
use super::exits::Enclosure;
use crate::check::symbols::{LocalId, LocalKind, MethodId, Symbols};
use crate::check::typed::Expr;
use crate::check::types::ClassId;
use crate::diagnostic::{Diagnostic, DiagnosticCode};
use crate::instruction_set::classes::Variable;
use crate::instruction_set::code::{Function, Local, Note, Noted, Step, StepKind, UNSET};
use crate::instruction_set::op::{Jump, Literal, Op, Register, Two};
use crate::source::Span;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Label(usize);

/// An address, and how many of the function's steps lie before it.
#[derive(Clone, Copy, Default)]
pub(super) struct Position {
    pub(super) address: u32,
    pub(super) steps: u16,
}

struct PendingJump {
    from: Position,
    to: Label,
    make: Box<dyn Fn(Jump) -> Op>,
}

/// What to give back when a block ends.
#[derive(Clone, Copy)]
pub(super) struct Scope {
    registers: u32,
    variables: usize,
}

pub(super) struct Builder<'a, 'c> {
    pub(super) compiler: &'a mut Compiler<'c>,
    pub(super) function: Function,
    /// None in code of the compiler's own.
    pub(super) method: Option<MethodId>,
    /// What the next instruction comes from.
    pub(super) span: Span,
    /// What a jump may leave, outermost first.
    pub(super) enclosures: Vec<Enclosure>,
    /// What each `Update` under way has read.
    pub(super) currents: Vec<Register>,
    /// The registers below this are in use.
    pub(super) top: u32,
    registers: FxHashMap<LocalId, Register>,
    /// The variables in scope, each with the address from which it is shown.
    pub(super) variables: Vec<(LocalId, u32)>,
    /// What a message calls each temporary.
    pub(super) origins: FxHashMap<LocalId, Origin>,
    labels: Vec<Position>,
    jumps: Vec<PendingJump>,
}

impl Compiler<'_> {
    pub(super) fn describe_local(&self, local: LocalId) -> Variable {
        let local = &self.symbols()[local];
        let is_shown = local.kind != LocalKind::Temporary && !local.span.is_implied();
        Variable {
            name: local.name.clone(),
            kind: local.ty.primitive(),
            span: local.span,
            is_shown,
            ..Variable::default()
        }
    }
}

impl<'a, 'c> Builder<'a, 'c> {
    pub(super) fn new(compiler: &'a mut Compiler<'c>, span: Span) -> Self {
        let start = compiler.code.ops.len() as u32;
        Self {
            compiler,
            function: Function { ops: start..start, ..Function::default() },
            method: None,
            span,
            enclosures: Vec::new(),
            currents: Vec::new(),
            top: 0,
            registers: FxHashMap::default(),
            variables: Vec::new(),
            origins: FxHashMap::default(),
            labels: Vec::new(),
            jumps: Vec::new(),
        }
    }

    pub(super) fn finish(mut self, name: Span) -> Function {
        self.function.ops.end = self.here();
        for PendingJump { from, to, make } in self.jumps {
            let to = self.labels[to.0];
            let steps = from.steps.wrapping_sub(to.steps) as i16;
            let work = (from.address + 1).saturating_sub(to.address) as u16;
            self.compiler.code.ops[from.address as usize] =
                make(Jump { target: to.address, steps, work });
        }
        let function = self.function;
        if function.ops.len().max(function.registers as usize) > u16::MAX.into()
            || function.steps.len() > i16::MAX as usize
        {
            let message = "code too large: the limit here for one method is 65,535 instructions \
                           or registers, and 32,767 steps. Split it into shorter methods.";
            self.compiler.report(Diagnostic::new(DiagnosticCode::LimitExceeded, name, message));
        }
        function
    }

    pub(super) fn symbols(&self) -> &Symbols {
        self.compiler.symbols()
    }

    pub(super) fn class(&self) -> Option<ClassId> {
        self.method.map(|method| self.symbols()[method].class)
    }

    pub(super) fn is_students(&self) -> bool {
        self.function.name.is_some()
    }

    /// Whether the stepper stops at, or shows the value of, what has this span. What is generated
    /// for a record or an enum lies in a file of its own.
    pub(super) fn is_visible(&self, span: Span) -> bool {
        self.is_students()
            && !span.is_implied()
            && self.compiler.checker.sources.is_students(span.file)
    }

    pub(super) fn here(&self) -> u32 {
        self.compiler.code.ops.len() as u32
    }

    pub(super) fn steps(&self) -> u16 {
        self.function.steps.len() as u16
    }

    pub(super) fn position(&self) -> Position {
        Position { address: self.here(), steps: self.steps() }
    }

    pub(super) fn emit(&mut self, op: Op) {
        let steps = self.steps();
        let code = &mut self.compiler.code;
        code.ops.push(op);
        code.spans.push(self.span);
        code.steps_before.push(steps);
    }

    pub(super) fn copy(&mut self, to: Register, from: Register) {
        if to != from {
            self.emit(Op::Move(Two { to, from }));
        }
    }

    pub(super) fn step(&mut self, kind: StepKind, span: Span) {
        self.span = span;
        if self.is_visible(span) {
            self.function.steps.push(Step { kind, span });
        }
    }

    /// Says where the stepper finds the value of what has been compiled since `start`.
    pub(super) fn note(&mut self, span: Span, start: u32, value: Noted) {
        if self.is_visible(span) {
            self.function.notes.push(Note { span, ops: start..self.here(), value });
        }
    }

    pub(super) fn note_value(&mut self, expr: &Expr, start: u32, register: Register) {
        self.note(expr.span, start, Noted::In(register, expr.ty.primitive()));
    }

    pub(super) fn label(&mut self) -> Label {
        self.labels.push(Position::default());
        Label(self.labels.len() - 1)
    }

    pub(super) fn place_label(&mut self, label: Label) {
        // The stepper tells a test's value by where it goes next, so its two ways must differ.
        let is_next = |jump: &PendingJump| jump.to == label && jump.from.address + 1 == self.here();
        if self.is_students() && self.jumps.last().is_some_and(is_next) {
            self.emit(Op::Move(Two { to: 0, from: 0 }));
        }
        self.labels[label.0] = self.position();
    }

    pub(super) fn jump_with(&mut self, to: Label, make: impl Fn(Jump) -> Op + 'static) {
        self.jumps.push(PendingJump { from: self.position(), to, make: Box::new(make) });
        self.emit(Op::Jump(Jump::default()));
    }

    pub(super) fn jump(&mut self, to: Label) {
        self.jump_with(to, Op::Jump);
    }

    /// The lowest free register.
    pub(super) fn temporary(&mut self) -> Register {
        self.top += 1;
        self.function.registers = self.function.registers.max(self.top);
        (self.top - 1) as Register
    }

    pub(super) fn register_of(&self, local: LocalId) -> Option<Register> {
        self.registers.get(&local).copied()
    }

    /// Puts a variable in scope, in a register that holds its value.
    pub(super) fn declare(&mut self, local: LocalId, register: Register) {
        self.registers.insert(local, register);
        self.variables.push((local, self.here()));
    }

    /// Puts a variable in scope before it has a value.
    pub(super) fn declare_unset(&mut self, local: LocalId) {
        let to = self.temporary();
        if self.is_students() {
            self.emit(Op::Constant(Literal { to, bits: UNSET }));
        }
        self.declare(local, to);
    }

    pub(super) fn open_scope(&self) -> Scope {
        Scope { registers: self.top, variables: self.variables.len() }
    }

    pub(super) fn close_scope(&mut self, scope: Scope) {
        self.top = scope.registers;
        for (local, start) in self.variables.split_off(scope.variables) {
            let variable = self.compiler.describe_local(local);
            if let Some(register) = self.registers.remove(&local)
                && self.is_students()
                && variable.is_shown
            {
                self.function.locals.push(Local { variable, register, ops: start..self.here() });
            }
        }
    }
}
