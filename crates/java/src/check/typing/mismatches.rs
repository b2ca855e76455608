//! "Incompatible types", and what would mend it.

use crate::check::Checker;
use crate::check::typed::{Constant, Expr, ExprKind};
use crate::check::types::{Primitive, Type};
use crate::diagnostic::{Diagnostic, DiagnosticCode};
use crate::source::Span;

impl Checker {
    /// For a value that is written at `span`, so that the advice can spell out the mended code.
    pub(in crate::check) fn mismatch_of(&self, value: &Expr, to: &Type, span: Span) -> Diagnostic {
        let advice = if is_lossy(&value.ty, to) {
            self.advice_on_loss(value, to, span)
        } else if self.unboxed(to) == Some(Primitive::Boolean) {
            self.advice_on_test(value, span)
        } else if self.is_downcast(&value.ty, to) {
            format!("If you know that it is one, {}.", self.how_to_cast(value, to, span))
        } else {
            self.advice_on_types(&value.ty, to)
        };
        self.incompatible(&value.ty, to, span, &advice)
    }

    /// For a cast or a pattern, which no other cast would mend.
    pub(in crate::check) fn mismatch(&self, from: &Type, to: &Type, span: Span) -> Diagnostic {
        self.incompatible(from, to, span, &self.advice_on_types(from, to))
    }

    /// For the variable of a for-each, which has no expression to cast.
    pub(in crate::check) fn element_mismatch(
        &self,
        element: &Type,
        to: &Type,
        span: Span,
    ) -> Diagnostic {
        let found = self.show(element);
        let advice = format!("The elements are of type `{found}`, so give the variable that type.");
        self.incompatible(element, to, span, &advice)
    }

    fn incompatible(&self, from: &Type, to: &Type, span: Span, advice: &str) -> Diagnostic {
        let found = self.show(from);
        let wanted = self.show(to);
        if is_lossy(from, to) {
            let message = format!(
                "incompatible types: possible lossy conversion from {found} to {wanted}. {advice}"
            );
            return Diagnostic::new(DiagnosticCode::LossyConversion, span, message);
        }
        let code = match from {
            Type::Void => DiagnosticCode::VoidAssigned,
            _ => DiagnosticCode::IncompatibleTypes,
        };
        let message =
            format!("incompatible types: {found} cannot be converted to {wanted}. {advice}");
        Diagnostic::new(code, span, message)
    }

    fn advice_on_loss(&self, value: &Expr, to: &Type, span: Span) -> String {
        let found = self.show(&value.ty);
        let cast = self.how_to_cast(value, to, span);
        let has_fraction = |ty: &Type| ty.primitive().is_some_and(|it| !it.is_integral());
        if has_fraction(&value.ty) && !has_fraction(to) {
            return format!("To drop the fraction, {cast}. To keep it, use the type `{found}`.");
        }
        format!(
            "Not every `{found}` fits. If this one does, {cast}. If not, use the type `{found}`."
        )
    }

    /// A cast takes only the operand next to it, so anything longer needs parentheses.
    fn how_to_cast(&self, value: &Expr, to: &Type, span: Span) -> String {
        let wanted = self.show(to);
        match self.sources.quotable(span) {
            Some(text) if value.is_one_operand() => format!("write `({wanted}) {text}`"),
            Some(text) => format!("write `({wanted}) ({text})`"),
            None => {
                format!("put the whole expression in parentheses, with `({wanted})` before them")
            }
        }
    }

    fn advice_on_test(&self, value: &Expr, span: Span) -> String {
        let is_text = self.is_string(&value.ty);
        let primitive = self.unboxed(&value.ty);
        if matches!(value.kind, ExprKind::Assign { .. }) {
            let comparison = if is_text { "use `equals`" } else { "write `==`" };
            return format!("This needs true or false. To compare, {comparison}, not `=`.");
        }
        if matches!(value.kind, ExprKind::Literal) {
            return match value.constant {
                Some(Constant::Text(_)) => "Write `true` or `false`, with no quotes.".to_owned(),
                _ => "A number is not true or false in Java. Write `true` or `false`.".to_owned(),
            };
        }
        let comparison = match primitive {
            Some(Primitive::Char) => " == 'y'",
            Some(_) => " != 0",
            None if is_text => ".equals(\"yes\")",
            None if value.ty.is_reference() && value.ty != Type::Null => " != null",
            None => return self.advice_on_types(&value.ty, &Type::BOOLEAN),
        };
        let example = match self.sources.quotable(span) {
            Some(text) if value.is_one_operand() => format!("{text}{comparison}"),
            Some(text) => format!("({text}){comparison}"),
            None => format!("(…){comparison}"),
        };
        format!("This needs true or false, so compare it with something, as in `{example}`.")
    }

    fn advice_on_types(&self, from: &Type, to: &Type) -> String {
        let advice = match (self.unboxed(from), self.unboxed(to)) {
            _ if *from == Type::Void => "That method returns nothing.",
            _ if *from == Type::Null => "Only an object or an array can be null.",
            (_, Some(Primitive::Int)) if self.is_string(from) => {
                "`Integer.parseInt` reads a number from text."
            }
            (_, Some(Primitive::Double)) if self.is_string(from) => {
                "`Double.parseDouble` reads a number from text."
            }
            (_, Some(Primitive::Char)) if self.is_string(from) => {
                "A `char` has single quotes, and `charAt` takes one from text."
            }
            (Some(_), _) if self.is_string(to) => "`String.valueOf` makes text of it.",
            (Some(_), Some(Primitive::Boolean)) => {
                "No cast makes true or false of a number: compare it, as with `!= 0`."
            }
            _ if from.element() == Some(to) => {
                "This is the whole array: choose an element with `[…]`."
            }
            _ => return format!("This needs a value of type `{}`.", self.show(to)),
        };
        advice.to_owned()
    }

    fn is_downcast(&self, from: &Type, to: &Type) -> bool {
        let (Some(from), Some(to)) = (from.class(), to.class()) else { return false };
        from != to && self.symbols.is_subclass(to, from)
    }
}

fn is_lossy(from: &Type, to: &Type) -> bool {
    [from, to].iter().all(|ty| ty.primitive().is_some_and(Primitive::is_numeric))
}
