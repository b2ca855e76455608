//! Which variables of a call are places in which arrays, lists and strings.

use super::Machine;
use super::native::Ref;
use super::view::{Index, Value};
use crate::instruction_set::code::{Path, UNSET};

impl Machine<'_> {
    pub(super) fn indexes(&self, address: u32, base: u32) -> Vec<Index> {
        let indexings = self.code.function_at(address).name.iter().flat_map(|name| &name.indexings);
        let indexes = indexings.filter_map(|indexing| {
            let (_, Value::Object(object)) = self.follow(&indexing.subject, address, base)? else {
                return None;
            };
            let variable = match self.follow(&indexing.index, address, base) {
                Some((name, Value::Int(place))) => Some(match indexing.offset {
                    0 => (name, place),
                    offset => (format!("{name}{offset:+}"), place.wrapping_add(offset)),
                }),
                _ => None,
            };
            Some(Index { object, variable })
        });
        indexes.collect()
    }

    /// The last name in a path, and the value that it has in a call.
    fn follow(&self, path: &Path, address: u32, base: u32) -> Option<(String, Value)> {
        let registers = &self.state.stack[base as usize..];
        let object_at = |path| match self.follow(path, address, base)? {
            (_, Value::Object(id)) => Some(Ref(id.place)),
            _ => None,
        };
        match path {
            Path::This => Some(("this".into(), self.value(registers[0], None))),
            Path::Local(span) => {
                let mut locals = self.code.function_at(address).locals.iter();
                let local = locals
                    .find(|local| local.variable.span == *span && local.ops.contains(&address))?;
                let word = registers[usize::from(local.register)];
                let name = local.variable.name.to_string();
                (word.0 != UNSET).then(|| (name, self.value(word, local.variable.kind)))
            }
            Path::Static(name) => Some((name.rsplit('.').next()?.into(), self.static_named(name)?)),
            Path::Field(object, name) => {
                let mut fields = self.fields(object_at(object)?).into_iter();
                fields.rfind(|field| field.name == **name).map(|field| (field.name, field.value))
            }
            Path::Element(parts) => {
                let [array, index] = &**parts;
                let (_, Value::Int(index)) = self.follow(index, address, base)? else {
                    return None;
                };
                let element = self.elements(object_at(array)?).nth(index.try_into().ok()?)?;
                Some((String::new(), element))
            }
        }
    }
}
