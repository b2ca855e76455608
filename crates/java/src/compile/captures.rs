//! Which variables each lambda and local class takes a copy of.

use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

use super::Compiler;
use super::walk::Node;
use crate::check::symbols::{LocalId, MethodId};
use crate::check::typed::ExprKind;
use crate::check::types::ClassId;

/// What one method needs from the code around its class.
struct MethodCaptures {
    method: MethodId,
    /// The variables of other methods that it names.
    variables: Vec<LocalId>,
    /// The local classes that it makes, with their local superclasses. It hands them what they
    /// capture, so it needs that too.
    makes: Vec<ClassId>,
}

impl Compiler<'_> {
    /// What a class keeps in fields of its own. Its superclass keeps its own copies.
    pub(super) fn captures(&mut self, class: ClassId) -> Rc<[LocalId]> {
        if !self.symbols()[class].is_local {
            return Rc::default();
        }
        if !self.captures.contains_key(&class) {
            self.solve_captures(class);
        }
        self.captures[&class].clone()
    }

    /// Local classes can make one another, so those that `class` leads to are solved together.
    fn solve_captures(&mut self, class: ClassId) {
        let mut needs = BTreeMap::new();
        let mut pending = vec![class];
        while let Some(class) = pending.pop() {
            if !needs.contains_key(&class) && !self.captures.contains_key(&class) {
                let own = self.needs_of_class(class);
                pending.extend(own.iter().flat_map(|needs| &needs.makes));
                needs.insert(class, own);
            }
        }
        self.captures.extend(needs.keys().map(|&class| (class, Rc::default())));
        let mut has_grown = true;
        while std::mem::take(&mut has_grown) {
            // An inner class is numbered after the one that makes it, and is best solved first.
            for (class, needs) in needs.iter().rev() {
                let all: BTreeSet<_> = needs.iter().flat_map(|each| self.captured(each)).collect();
                if all.len() > self.captures[class].len() {
                    self.captures.insert(*class, all.into_iter().collect());
                    has_grown = true;
                }
            }
        }
    }

    fn captured<'n>(&'n self, needs: &'n MethodCaptures) -> impl Iterator<Item = LocalId> {
        let handed_on = needs.makes.iter().flat_map(|made| &*self.captures[made]);
        let foreign = handed_on.filter(|&&local| self.symbols()[local].method != needs.method);
        needs.variables.iter().chain(foreign).copied()
    }

    fn needs_of_class(&mut self, class: ClassId) -> Vec<MethodCaptures> {
        self.checker.declare_members(class);
        let class = &self.symbols()[class];
        let methods: Vec<_> =
            class.methods.iter().chain(&class.instance_initializer).copied().collect();
        methods.into_iter().map(|method| self.needs_of_method(method)).collect()
    }

    fn needs_of_method(&mut self, method: MethodId) -> MethodCaptures {
        let mut needs = MethodCaptures { method, variables: Vec::new(), makes: Vec::new() };
        let Some(body) = self.checker.body(method) else { return needs };
        let symbols = self.symbols();
        for statement in &body.statements {
            Node::Stmt(statement).each_expression(&mut |expr| {
                let maker = match &expr.kind {
                    &ExprKind::Local(local) => {
                        if expr.constant.is_none() && symbols[local].method != method {
                            needs.variables.push(local);
                        }
                        return;
                    }
                    ExprKind::New(call) => call.method,
                    ExprKind::Lambda { method, .. } => *method,
                    _ => return,
                };
                let lineage = self.lineage(symbols[maker].class);
                needs.makes.extend(lineage.filter(|&class| symbols[class].is_local));
            });
        }
        needs
    }
}
