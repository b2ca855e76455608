//! What the stepper needs to know of a method's body: what it indexes, and whether it recurs.

use super::Compiler;
use crate::check::symbols::MethodId;
use crate::check::typed::{Body, Call, Constant, Expr, ExprKind, Operator, StmtKind};
use crate::check::types::{Primitive, Type};
use crate::check::walk::Node;
use crate::instruction_set::code::{Indexing, Path};

/// The library's methods whose first argument, if it is an `int`, is a place in their object.
const INDEXING_METHODS: [&str; 6] = ["charAt", "setCharAt", "substring", "get", "set", "remove"];
/// The work of finding them grows as the square of this.
const MOST_INDEXINGS: usize = 64;

impl Compiler<'_> {
    pub(super) fn indexings(&self, body: &Body) -> Vec<Indexing> {
        let mut indexings = Vec::new();
        for (subject, index) in body.walk().filter_map(|node| self.indexed(node.expr()?)) {
            let Some(subject) = self.path(subject) else { continue };
            for (index, offset) in self.terms(index) {
                add(&mut indexings, Indexing { subject: subject.clone(), index, offset });
            }
        }
        // After `mid = (low + high) / 2`, the bounds are places in whatever `mid` indexes.
        let direct: Vec<_> = indexings.iter().filter(|each| each.offset == 0).cloned().collect();
        for (variable, value) in body.walk().filter_map(|node| self.assignment(node)) {
            for Indexing { subject, .. } in direct.iter().filter(|each| each.index == variable) {
                for (index, _) in self.terms(value) {
                    add(&mut indexings, Indexing { subject: subject.clone(), index, offset: 0 });
                }
            }
        }
        indexings
    }

    fn indexed<'e>(&self, expr: &'e Expr) -> Option<(&'e Expr, &'e Expr)> {
        match &expr.kind {
            ExprKind::Element { array, index } => Some((array, index)),
            ExprKind::Call(call) => {
                let method = &self.symbols()[call.method];
                let takes_a_place = !self.is_students(method.class)
                    && INDEXING_METHODS.contains(&&*method.name)
                    && method.parameters.first() == Some(&Type::Primitive(Primitive::Int));
                call.receiver.as_ref().zip(call.arguments.first()).filter(|_| takes_a_place)
            }
            _ => None,
        }
    }

    fn assignment<'e>(&self, node: Node<'e>) -> Option<(Path, &'e Expr)> {
        if let Some(StmtKind::Declare { local, value }) = node.stmt().map(|stmt| &stmt.kind) {
            return Some((Path::Local(self.symbols()[*local].span), value.as_ref()?));
        }
        let ExprKind::Assign { place, value } = &node.expr()?.kind else { return None };
        Some((self.path(place)?, value))
    }

    /// The variables that are near the value of an `int`, each with what is added to it: the `i` of
    /// `i + 1`, or the ends of a range that is halved. That of `n - 1 - i` is somewhere else.
    fn terms(&self, expr: &Expr) -> Vec<(Path, i32)> {
        if expr.constant.is_some() || expr.ty != Type::Primitive(Primitive::Int) {
            return Vec::new();
        }
        let paths = match &expr.kind {
            ExprKind::Update { place, .. } => return self.terms(place),
            ExprKind::Binary {
                operator: operator @ (Operator::Add | Operator::Subtract),
                left,
                right,
            } if let Some(Constant::Int(amount)) = right.constant => {
                let amount =
                    if *operator == Operator::Add { amount } else { amount.wrapping_neg() };
                let terms = self.terms(left).into_iter();
                return terms.map(|(path, offset)| (path, offset.wrapping_add(amount))).collect();
            }
            ExprKind::Binary { .. } => self.ends_of_a_halved_range(expr).unwrap_or_default(),
            ExprKind::Element { .. } => Vec::new(),
            _ => Vec::from_iter(self.path(expr)),
        };
        paths.into_iter().map(|path| (path, 0)).collect()
    }

    /// Of `(low + high) / 2`, or of `low + (high - low) / 2`.
    fn ends_of_a_halved_range(&self, expr: &Expr) -> Option<Vec<Path>> {
        use Operator::{Add, Divide, ShiftRight, ShiftRightUnsigned, Subtract};
        let ExprKind::Binary { operator, left, right } = &expr.kind else { return None };
        match (operator, &left.kind) {
            (Add, _) => self.ends_of_a_halved_range(right),
            (
                Divide | ShiftRight | ShiftRightUnsigned,
                ExprKind::Binary { operator: Add | Subtract, left, right },
            ) => Some(vec![self.path(left)?, self.path(right)?]),
            _ => None,
        }
    }

    fn path(&self, expr: &Expr) -> Option<Path> {
        let symbols = self.symbols();
        Some(match &expr.kind {
            ExprKind::This => Path::This,
            &ExprKind::Local(local) => Path::Local(symbols[local].span),
            &ExprKind::Static(field) => Path::Static(self.static_name(field)),
            ExprKind::Field { object, field } => {
                Path::Field(Box::new(self.path(object)?), symbols[*field].name.clone())
            }
            ExprKind::Element { array, index } => {
                Path::Element(Box::new([self.path(array)?, self.path(index)?]))
            }
            ExprKind::Cast(value) | ExprKind::NonNull(value) => return self.path(value),
            _ => return None,
        })
    }

    /// Directly, or through a method that it overrides.
    pub(super) fn calls_itself(&self, id: MethodId, body: &Body) -> bool {
        let symbols = self.symbols();
        let own = &symbols[id];
        let may_be_itself = |call: &Call| {
            let called = &symbols[call.method];
            call.method == id
                || (call.is_virtual
                    && called.name == own.name
                    && called.parameters == own.parameters
                    && self.is_students(called.class)
                    && symbols.ancestors(own.class).contains(&called.class))
        };
        body.walk().filter_map(Node::call).any(may_be_itself)
    }
}

fn add(indexings: &mut Vec<Indexing>, indexing: Indexing) {
    if indexings.len() < MOST_INDEXINGS && !indexings.contains(&indexing) {
        indexings.push(indexing);
    }
}
