//! Widening, narrowing and boxing.

use crate::check::Checker;
use crate::check::reports::Checked;
use crate::check::typed::{Constant, Expr, ExprKind};
use crate::check::types::{Primitive, Type};
use crate::source::Span;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::check) enum Boxing {
    Forbidden,
    Allowed,
}

impl Checker {
    pub(in crate::check) fn boxed(&mut self, ty: &Type) -> Type {
        ty.primitive()
            .map_or_else(|| ty.clone(), |primitive| self.library_type(primitive.wrapper()))
    }

    /// The primitive that a type is, or wraps.
    pub(in crate::check) fn unboxed(&self, ty: &Type) -> Option<Primitive> {
        ty.primitive().or_else(|| {
            let name = &*self.symbols[self.symbols.erasure(ty).class()?].binary_name;
            Primitive::ALL.into_iter().find(|primitive| primitive.wrapper() == name)
        })
    }

    pub(in crate::check) fn is_string(&self, ty: &Type) -> bool {
        let class = self.symbols.erasure(ty).class();
        class.is_some_and(|class| &*self.symbols[class].binary_name == "java.lang.String")
    }

    /// Whether a value of one type can be passed as another.
    pub(in crate::check) fn is_compatible(
        &mut self,
        from: &Type,
        to: &Type,
        boxing: Boxing,
    ) -> bool {
        match (from, to) {
            (Type::Void, _) => false,
            (Type::Faulty, _) | (_, Type::Faulty) => true,
            (Type::Primitive(from), Type::Primitive(to)) => from.widens_to(*to),
            (Type::Primitive(_), _) | (_, Type::Primitive(_)) if boxing == Boxing::Forbidden => {
                false
            }
            (Type::Primitive(_), _) => {
                let boxed = self.boxed(from);
                self.is_subtype(&boxed, to)
            }
            (Type::Unknown(unknown), Type::Primitive(_)) if !self.has_candidate(*unknown) => {
                let boxed = self.boxed(to);
                self.is_same_type(from, &boxed)
            }
            (_, Type::Primitive(to)) => {
                let from = self.solve(from);
                self.unboxed(&from).is_some_and(|from| from.widens_to(*to))
            }
            _ => self.is_unchecked_subtype(from, to),
        }
    }

    /// Converts a value as `=` does.
    pub(in crate::check) fn assign(&mut self, value: Expr, to: &Type, span: Span) -> Checked<Expr> {
        let to = self.known_so_far(to);
        if let Some(small) = self.unboxed(&to).filter(|&small| fits_in(&value, small)) {
            let value = self.convert(value, &Type::Primitive(small));
            return Ok(self.convert(value, &to));
        }
        if self.attempt(|checker| checker.is_compatible(&value.ty, &to, Boxing::Allowed)) {
            return Ok(self.convert(value, &to));
        }
        self.fail_with(self.mismatch_of(&value, &to, span))
    }

    /// Spells out a conversion that is known to be allowed.
    pub(in crate::check) fn convert(&mut self, value: Expr, to: &Type) -> Expr {
        let span = value.span.implied();
        match (value.ty.primitive(), to.primitive()) {
            (Some(from), Some(to)) if from == to => value,
            (Some(_), Some(primitive)) => {
                let constant =
                    value.constant.as_ref().and_then(|constant| constant.converted(primitive));
                Expr { constant, ..Expr::new(ExprKind::Convert(Box::new(value)), to.clone(), span) }
            }
            (Some(from), None) => {
                let parameters = [value.ty.clone()];
                self.library_call(from.wrapper(), "valueOf", &parameters, None, vec![value])
            }
            (None, Some(_)) => {
                let Some(from) = self.unboxed(&value.ty) else { return value };
                let name = format!("{}Value", from.keyword());
                let unboxed =
                    self.library_call(from.wrapper(), &name, &[], Some(value), Vec::new());
                self.convert(unboxed, to)
            }
            (None, None) => self.with_cast_no_narrower_than(value, to),
        }
    }

    /// Java casts what a generic member holds only as far as its use needs.
    fn with_cast_no_narrower_than(&mut self, value: Expr, to: &Type) -> Expr {
        let ExprKind::Cast(held) = &value.kind else { return value };
        if !(value.span.is_implied() && to.is_known()) {
            value
        } else if self.is_subtype(&self.symbols.erasure(&held.ty), &self.symbols.erasure(to)) {
            value.without_implied_cast()
        } else {
            Expr { ty: to.clone(), ..value }
        }
    }

    /// A generic member holds its erasure, so reading it as anything narrower needs a cast.
    pub(in crate::check) fn read_as(&self, mut value: Expr, ty: Type) -> Expr {
        if self.symbols.erasure(&value.ty) == self.symbols.erasure(&ty) {
            value.ty = ty;
            return value;
        }
        let span = value.span.implied();
        Expr::new(ExprKind::Cast(Box::new(value)), ty, span)
    }
}

/// Whether a value is a constant `int`, or narrower, that a still narrower type can hold.
pub(in crate::check) fn fits_in(value: &Expr, small: Primitive) -> bool {
    let number = match value.constant {
        Some(Constant::Int(number)) => number,
        Some(Constant::Char(unit)) => unit.into(),
        _ => return false,
    };
    match small {
        Primitive::Byte => i8::try_from(number).is_ok(),
        Primitive::Short => i16::try_from(number).is_ok(),
        Primitive::Char => u16::try_from(number).is_ok(),
        _ => false,
    }
}
