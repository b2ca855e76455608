//! Storage for tests. Its clones share their items, as a browser's tabs do.

use std::{
    cell::{Cell, RefCell},
    collections::HashMap,
    rc::Rc,
};

use crate::storage::{Store, Unavailable};

#[derive(Clone, Default)]
pub(crate) struct FakeStore {
    pub items: Rc<RefCell<HashMap<String, String>>>,
    pub is_full: Rc<Cell<bool>>,
    pub is_blocked: bool,
}

impl Store for FakeStore {
    fn get(&self, key: &str) -> Result<Option<String>, Unavailable> {
        if self.is_blocked { Err(Unavailable) } else { Ok(self.items.borrow().get(key).cloned()) }
    }

    fn set(&self, key: &str, text: &str) -> Result<(), Unavailable> {
        if self.is_blocked || self.is_full.get() {
            return Err(Unavailable);
        }
        self.items.borrow_mut().insert(key.into(), text.into());
        Ok(())
    }

    fn remove(&self, key: &str) {
        self.items.borrow_mut().remove(key);
    }

    fn keys(&self) -> Vec<String> {
        self.items.borrow().keys().cloned().collect()
    }
}
