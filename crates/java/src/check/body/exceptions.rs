//! `throw` and `try`.

use crate::check::Checker;
use crate::check::reports::Checked;
use crate::check::symbols::LocalKind;
use crate::check::typed::{Catch, Resource, StmtKind, Try};
use crate::check::types::Type;
use crate::diagnostic::DiagnosticCode;
use crate::source::MAX_NESTING;
use crate::syntax::tree;

impl Checker {
    pub(super) fn throw_statement(&mut self, value: &tree::Expr) -> Checked<StmtKind> {
        let throwable = self.library_type("java.lang.Throwable");
        // What is thrown is of the type that the expression has alone, even if that is a choice.
        let thrown = self.value(value)?;
        Ok(StmtKind::Throw(self.assign(thrown, &throwable, value.span)?))
    }

    pub(super) fn try_statement(&mut self, written: &tree::Try) -> StmtKind {
        let (resources, block) = self.scoped(|checker| {
            let resources =
                written.resources.iter().filter_map(|resource| checker.resource(resource).ok());
            (resources.collect(), checker.block(&written.block))
        });
        let catches = written
            .catches
            .iter()
            .map(|catch| self.scoped(|checker| checker.catch(catch)))
            .collect();
        let finally = written.finally.as_ref().map(|block| self.block(block));
        StmtKind::Try(Box::new(Try { resources, block, catches, finally }))
    }

    fn resource(&mut self, written: &tree::Resource) -> Checked<Resource> {
        let (local, value, span) = match written {
            tree::Resource::Declared(variable) => {
                let StmtKind::Declare { local, value: Some(value) } = self.variable(variable)
                else {
                    return self.abandon(variable.name.span);
                };
                self.symbols[local].is_final = true;
                (local, value, variable.name.span)
            }
            tree::Resource::Existing(name) => {
                let value = self.value(name)?;
                (self.temporary(value.ty.clone(), name.span), value, name.span)
            }
        };
        let closeable = self.library_type("java.lang.AutoCloseable");
        let receiver = self.read(local, span);
        if !self.is_subtype(&receiver.ty, &closeable) {
            let message = format!(
                "incompatible types: try-with-resources not applicable to variable type. `{}` is not `AutoCloseable`.",
                self.show(&receiver.ty)
            );
            return self.fail(DiagnosticCode::IncompatibleTypes, span, message);
        }
        Ok(Resource { local, value, close: self.implied_call(receiver, "close".into(), span)? })
    }

    fn catch(&mut self, written: &tree::Catch) -> Catch {
        let types = self.caught_types(&written.types);
        let ty = types.as_ref().map_or(Type::Faulty, |types| self.common_supertype(types));
        let local = self.declare_local(&written.name, &written.modifiers, ty, LocalKind::Caught);
        self.symbols[local].is_final |= written.types.len() > 1;
        let classes = types.iter().flatten().filter_map(Type::class).collect();
        Catch { classes, local, block: self.block(&written.block) }
    }

    fn caught_types(&mut self, written: &[tree::Type]) -> Checked<Vec<Type>> {
        let mut types: Vec<Type> = Vec::new();
        for alternative in written {
            let ty = self.exception_type(alternative, &self.scope())?;
            let span = alternative.span;
            self.limit(types.len(), MAX_NESTING, span, "alternatives here")?;
            if ty.class().is_none() {
                return self.fail(
                    DiagnosticCode::InvalidType,
                    span,
                    "unexpected type: a type variable cannot be caught.",
                );
            }
            if let Some(other) = types
                .iter()
                .find(|other| self.is_subtype(other, &ty) || self.is_subtype(&ty, other))
            {
                let message = format!(
                    "Alternatives in a multi-catch statement cannot be related by subclassing: keep \
                     only the wider of `{}` and `{}`.",
                    self.show(other),
                    self.show(&ty)
                );
                return self.fail(DiagnosticCode::UselessCatch, span, message);
            }
            types.push(ty);
        }
        Ok(types)
    }
}
