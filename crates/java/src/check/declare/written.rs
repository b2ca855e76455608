//! What reflection needs to know of declarations as they were written.

use std::rc::Rc;

use super::MethodOrigin;
use crate::check::Checker;
use crate::check::symbols::{FieldId, MethodId};
use crate::check::types::ClassId;
use crate::syntax::tree;

impl Checker {
    pub(crate) fn has_loaded(&self, top_level_class: &str) -> bool {
        self.declarations.top_level.contains_key(top_level_class)
    }

    pub(crate) fn written_class(&self, class: ClassId) -> Option<Rc<tree::Class>> {
        Some(self.declarations.classes.get(&class)?.tree.clone())
    }

    pub(crate) fn written_field(&self, field: FieldId) -> Option<Rc<tree::Variable>> {
        self.declarations.field_trees.get(&field).cloned()
    }

    pub(crate) fn written_method(&self, method: MethodId) -> Option<Rc<tree::Method>> {
        match self.declarations.methods.get(&method)? {
            MethodOrigin::Written(tree, _) => Some(tree.clone()),
            _ => None,
        }
    }
}
