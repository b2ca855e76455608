//! Finishes the code, once every function and class is known.

use super::Compiler;
use super::fusion::fuse;
use super::reach::{Job, Selector};
use crate::check::symbols::Symbols;
use crate::check::types::Type;
use crate::instruction_set::classes::ClassIndex;
use crate::instruction_set::code::{Code, FunctionIndex};
use crate::instruction_set::op::{Field, Invoke, Op, Return, Two};

/// Where a virtual call goes.
#[derive(Clone, Copy)]
enum Dispatch {
    Always(FunctionIndex),
    Row(u32),
}

impl Compiler<'_> {
    pub(super) fn link(mut self) -> Code {
        for index in 0..self.types.len() {
            self.code.classes[index].supertypes = self.supertypes(&self.types[index]);
        }
        let selectors = std::mem::take(&mut self.reach.selectors);
        let dispatches: Vec<_> = selectors.into_iter().map(|each| self.dispatch(each)).collect();
        let mut linked: Vec<_> =
            self.code.ops.iter().map(|&op| self.link_call(op, &dispatches)).collect();
        for (job, function) in self.reach.jobs.iter().zip(&self.code.functions) {
            if let (Job::Bridge(_), Op::Jump(jump)) =
                (job, &mut linked[function.ops.end as usize - 1])
            {
                jump.target = self.code.function(FunctionIndex(jump.target)).ops.start;
            }
        }
        self.code.fused_ops = fuse(&linked);
        self.code.ops = linked;
        self.code
    }

    fn supertypes(&self, ty: &Type) -> Vec<ClassIndex> {
        let all = self.all_supertypes(ty);
        all.iter().filter_map(|ty| self.class_indexes.get(ty).copied()).collect()
    }

    fn all_supertypes(&self, ty: &Type) -> Vec<Type> {
        let symbols = self.symbols();
        match ty {
            &Type::Class(class, _) => {
                symbols.ancestors(class).into_iter().map(Type::plain).collect()
            }
            Type::Array(element) => {
                let arrays = self.all_supertypes(element).into_iter().map(Type::array);
                let of_every_array = self.types.iter().filter(|ty| {
                    let name = ty.class().map(|class| &*symbols[class].binary_name);
                    matches!(
                        name,
                        Some("java.lang.Object" | "java.lang.Cloneable" | "java.io.Serializable")
                    )
                });
                arrays.chain(of_every_array.cloned()).collect()
            }
            _ => vec![ty.clone()],
        }
    }

    /// Adds a row to the dispatch table, as wide as its classes lie apart, if one is needed.
    fn dispatch(&mut self, Selector { method, targets }: Selector) -> Dispatch {
        let Some(&(_, first)) = targets.first() else { return Dispatch::Row(0) };
        if targets.iter().all(|&(_, function)| function == first) {
            return Dispatch::Always(first);
        }
        let classes = targets.iter().map(|(class, _)| class.0);
        let highest = classes.max().unwrap_or_default();
        let lowest = targets.iter().min_by_key(|(class, _)| class);
        let &(lowest, lowest_function) = lowest.expect("there is a first");
        let end = if self.symbols()[method].class == Symbols::OBJECT {
            self.code.classes.len() as u32
        } else {
            highest + 1
        };
        let row = (self.code.dispatch.len() as u32).wrapping_sub(lowest.0);
        // Arrays are left with what fills the gaps, which for a method of `Object` is its own.
        let filler = self.code.function(lowest_function).ops.start;
        self.code.dispatch.resize(row.wrapping_add(end) as usize, filler);
        for (class, function) in targets {
            let address = self.code.function(function).ops.start;
            self.code.dispatch[row.wrapping_add(class.0) as usize] = address;
        }
        Dispatch::Row(row)
    }

    fn link_call(&self, op: Op, dispatches: &[Dispatch]) -> Op {
        match op {
            Op::CallStatic(call) => self.direct_call(FunctionIndex(call.target), call, true),
            Op::CallDirect(call) => self.direct_call(FunctionIndex(call.target), call, false),
            Op::CallVirtual(call) => match dispatches[call.target as usize] {
                Dispatch::Always(function) => self.direct_call(function, call, false),
                Dispatch::Row(target) => Op::CallVirtual(Invoke { target, ..call }),
            },
            _ => op,
        }
    }

    /// A call, or in its place the one instruction that a function with no steps comes to.
    fn direct_call(&self, function: FunctionIndex, call: Invoke, is_static: bool) -> Op {
        let function = self.code.function(function);
        let Invoke { window, to, .. } = call;
        match self.code.ops[function.ops.start as usize..] {
            _ if !function.steps.is_empty() => {}
            [Op::CallNative(Invoke { target, .. }), ..] => {
                return Op::CallNative(Invoke { target, ..call });
            }
            [Op::Return(Return { from: 0, .. }), ..] if is_static => {
                return Op::Move(Two { to, from: window });
            }
            [
                Op::GetField(Field { value, object: 0, index }),
                Op::Return(Return { from, .. }),
                ..,
            ] if from == value && !is_static => {
                return Op::GetField(Field { value: to, object: window, index });
            }
            _ => {}
        }
        let call = Invoke { target: function.ops.start, ..call };
        if is_static { Op::CallStatic(call) } else { Op::CallDirect(call) }
    }
}
