//! What the checker notes for an editor: what each name means, and what could stand at the caret.
//!
//! It is the compiler's own checker that looks names up, so the editor cannot disagree with it.

mod describing;
mod offering;

use super::Checker;
use super::symbols::{FieldId, LocalId, MethodId, MethodKind};
use super::types::{ClassId, Type};
use crate::assistance::Description;
use crate::source::{Sources, Span};
use crate::syntax::tree::Unit;

#[derive(Default)]
pub(crate) struct Survey {
    /// If it is given, the bodies of methods that lie elsewhere are not checked.
    focus: Option<Span>,
    /// Where two have one span, the later knows better.
    pub(crate) mentions: Vec<(Span, Meaning)>,
    /// None until the checker has come to the caret.
    pub(crate) offered: Option<Vec<Description>>,
}

/// What a name stands for. A member comes with the type through which it was reached.
#[derive(Clone)]
pub(crate) enum Meaning {
    Local(LocalId),
    Field(FieldId, Type),
    Method(MethodId, Type),
    Class(ClassId),
    ArrayLength,
}

impl Checker {
    /// Checks as much as it can, whatever errors there are.
    pub(crate) fn survey(
        sources: Sources,
        units: Vec<Unit>,
        focus: Option<Span>,
    ) -> (Self, Survey) {
        let mut checker = Self::new(sources, Vec::new());
        checker.survey = Some(Survey { focus, ..Survey::default() });
        checker.check_student_files(units);
        checker.mention_declarations();
        let survey = checker.survey.take().unwrap_or_default();
        (checker, survey)
    }

    pub(super) fn is_out_of_focus(&self, body: Span) -> bool {
        self.survey.as_ref().and_then(|survey| survey.focus).is_some_and(|focus| !body.holds(focus))
    }

    /// Notes what a name means, if it is the student who wrote it there.
    pub(super) fn mention(&mut self, span: Span, meaning: Meaning) {
        if self.survey.is_some()
            && self.sources.is_students(span.file)
            && !span.is_implied()
            && self.sources.text(span) == self.name_of(&meaning)
            && let Some(survey) = &mut self.survey
        {
            survey.mentions.push((span, meaning));
        }
    }

    fn mention_declarations(&mut self) {
        for local in (0..self.symbols.locals.len() as u32).map(LocalId) {
            self.mention(self.symbols[local].span, Meaning::Local(local));
        }
        for class in self.student_classes() {
            let ty = self.symbols.own_type(class);
            self.mention(self.symbols[class].span, Meaning::Class(class));
            for field in self.symbols[class].fields.clone() {
                self.mention(self.symbols[field].span, Meaning::Field(field, ty.clone()));
            }
            for method in self.symbols[class].methods.clone() {
                let meaning = match self.symbols[method].kind {
                    MethodKind::Constructor => Meaning::Class(class),
                    _ => Meaning::Method(method, ty.clone()),
                };
                self.mention(self.symbols[method].span, meaning);
            }
        }
    }
}
