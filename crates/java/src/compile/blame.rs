//! What to say if one of the student's instructions throws. A null is described as the JDK
//! describes it in a class compiled with `javac -g`.

use super::builder::Builder;
use crate::check::symbols::{LocalId, LocalKind, MethodKind, Symbols};
use crate::check::typed::{Call, Constant, Expr, ExprKind, ForEach};
use crate::check::types::{ClassId, Primitive, Type};
use crate::instruction_set::code::Blame;
use crate::source::Span;

/// How many links of a chain such as `a.b[i].c` are named.
const DETAIL: usize = 5;

/// Where a temporary's value came from.
pub(super) struct Origin {
    span: Span,
    reason: Option<String>,
}

impl Builder<'_, '_> {
    /// Each of these is about the next instruction.
    pub(super) fn blame(&mut self, subject: Option<&Expr>, operand: Option<&Expr>) {
        self.add_blame(subject, operand, None);
    }

    pub(super) fn blame_null(
        &mut self,
        subject: &Expr,
        operand: Option<&Expr>,
        action: impl FnOnce(&Self) -> String,
    ) {
        let can_be_null = self.is_students() && !matches!(subject.kind, ExprKind::This);
        let message = can_be_null.then(|| match self.reason(subject) {
            Some(reason) => format!("{} because {reason} is null", action(self)),
            None => action(self),
        });
        self.add_blame(Some(subject), operand, message);
    }

    pub(super) fn blame_call(&mut self, call: &Call) {
        match &call.receiver {
            Some(receiver) => self.blame_null(receiver, call.arguments.first(), |builder| {
                format!("Cannot invoke \"{}\"", builder.method_name(call))
            }),
            None => self.blame(None, call.arguments.first()),
        }
    }

    pub(super) fn blame_place(&mut self, place: &Expr, on_field: &str, on_array: &str) {
        match &place.kind {
            ExprKind::Field { object, field } => self.blame_null(object, None, |builder| {
                format!("Cannot {on_field} field \"{}\"", builder.symbols()[*field].name)
            }),
            ExprKind::Element { array, index } => self.blame_null(array, Some(index), |_| {
                let kind = match place.ty.primitive() {
                    Some(Primitive::Boolean | Primitive::Byte) => "byte/boolean",
                    Some(primitive) => primitive.keyword(),
                    None => "object",
                };
                format!("Cannot {on_array} {kind} array")
            }),
            _ => {}
        }
    }

    fn add_blame(&mut self, subject: Option<&Expr>, operand: Option<&Expr>, null: Option<String>) {
        if self.is_students() {
            let [subject, operand] = [subject, operand].map(|expr| self.written(expr?));
            let address = self.here();
            self.compiler
                .code
                .blames
                .insert(address, Blame { null_message: null, subject, operand });
        }
    }

    /// The source of an expression, under what the compiler added to it.
    fn written(&self, expr: &Expr) -> Option<Span> {
        let expr = expr.as_written();
        match &expr.kind {
            ExprKind::Local(local) if let Some(origin) = self.origins.get(local) => {
                Some(origin.span)
            }
            _ => (!expr.span.is_implied()).then_some(expr.span),
        }
    }

    pub(super) fn name_temporary(&mut self, local: LocalId, value: &Expr) {
        if self.is_students()
            && let Some(span) = self.written(value)
        {
            let is_string = self.symbols().is_a(&value.ty, "java.lang.String");
            let reason = if is_string { Some(self.numbered(local)) } else { self.reason(value) };
            self.origins.insert(local, Origin { span, reason });
        }
    }

    pub(super) fn name_loop_source(&mut self, each: &ForEach) {
        self.name_temporary(each.collection, &each.source);
        if each.source.ty.element().is_some() && self.is_students() {
            let reason = Some(self.numbered(each.collection));
            self.origins.entry(each.collection).and_modify(|origin| origin.reason = reason);
        }
    }

    /// `javac` keeps a switch's string and a loop's array in variables that have only a number.
    fn numbered(&self, temporary: LocalId) -> String {
        let symbols = self.symbols();
        let earlier = self.variables.iter().take_while(|&&(local, _)| local != temporary);
        let slots = earlier.map(|&(local, _)| match symbols[local].ty {
            Type::Primitive(Primitive::Long | Primitive::Double) => 2,
            // A loop over an array keeps its length too, and one over a collection only an iterator.
            Type::Array(_) if symbols[local].kind == LocalKind::Temporary => 2,
            _ if symbols[local].kind == LocalKind::Temporary => {
                usize::from(!symbols.is_a(&symbols[local].ty, "java.lang.Iterable"))
            }
            _ => 1,
        });
        let this = self.method.is_some_and(|method| !symbols[method].is_static);
        format!("\"<local{}>\"", slots.sum::<usize>() + usize::from(this))
    }

    fn reason(&self, expr: &Expr) -> Option<String> {
        match &expr.kind {
            ExprKind::Cast(inner) | ExprKind::NonNull(inner) => self.reason(inner),
            ExprKind::Local(local) if let Some(origin) = self.origins.get(local) => {
                origin.reason.clone()
            }
            ExprKind::Call(call) => {
                Some(format!("the return value of \"{}\"", self.method_name(call)))
            }
            _ => Some(format!("\"{}\"", self.source(expr, DETAIL)?)),
        }
    }

    fn source(&self, expr: &Expr, detail: usize) -> Option<String> {
        let symbols = self.symbols();
        let inner = detail.checked_sub(1)?;
        let member = |object, name: &str| match self.source(object, inner) {
            Some(object) => format!("{object}.{name}"),
            None => name.to_owned(),
        };
        let part = |expr| self.source(expr, inner).unwrap_or_else(|| "...".to_owned());
        Some(match &expr.kind {
            _ if let Some(Constant::Int(value)) = expr.constant => value.to_string(),
            ExprKind::Null => "null".to_owned(),
            ExprKind::This => "this".to_owned(),
            ExprKind::Local(local) if self.is_captured_by_class(*local) => {
                format!("this.val${}", symbols[*local].name)
            }
            ExprKind::Local(local) => symbols[*local].name.to_string(),
            ExprKind::Static(field) => {
                format!("{}.{}", self.class_name(symbols[*field].class), symbols[*field].name)
            }
            ExprKind::Field { object, field } => member(object, &symbols[*field].name),
            &ExprKind::Outer { ref object, class } => {
                if self.compiler.class_around_lambdas(class) != class {
                    return self.source(object, detail);
                }
                member(object, "this$0")
            }
            ExprKind::Element { array, index } => format!("{}[{}]", part(array), part(index)),
            ExprKind::Call(call) => self.method_name(call),
            ExprKind::Cast(value) | ExprKind::Assign { value, .. } => self.source(value, detail)?,
            ExprKind::Update { place, .. } if matches!(place.kind, ExprKind::Local(_)) => {
                self.source(place, detail)?
            }
            _ => return None,
        })
    }

    fn is_captured_by_class(&self, local: LocalId) -> bool {
        let is_lambda = self.method.is_some_and(|id| self.symbols()[id].kind == MethodKind::Lambda);
        self.register_of(local).is_none() && !is_lambda
    }

    /// A method is named by the type that it is called on, unless it is one of `Object`'s.
    fn method_name(&self, call: &Call) -> String {
        let symbols = self.symbols();
        let method = &symbols[call.method];
        let receiver = call.receiver.as_ref().filter(|_| method.class != Symbols::OBJECT);
        let class = receiver.and_then(|receiver| symbols.erasure(&receiver.ty).class());
        let parameters: Vec<_> =
            method.parameters.iter().map(|ty| self.parameter_name(&symbols.erasure(ty))).collect();
        let class = self.class_name(class.unwrap_or(method.class));
        format!("{class}.{}({})", method.name, parameters.join(", "))
    }

    fn class_name(&self, class: ClassId) -> &str {
        let class = &self.symbols()[class];
        match &*class.binary_name {
            "java.lang.Object" | "java.lang.String" => &class.name,
            name => name,
        }
    }

    fn parameter_name(&self, ty: &Type) -> String {
        match ty {
            Type::Array(element) => format!("{}[]", self.parameter_name(element)),
            Type::Class(class, _) => (self.symbols()[*class].binary_name)
                .replace("java.lang.Object", "Object")
                .replace("java.lang.String", "String"),
            _ => self.symbols().describe(ty),
        }
    }
}
