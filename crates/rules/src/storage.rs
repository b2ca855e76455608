//! Where the rules keep what must outlast a visit.

use std::{
    cell::{Cell, RefCell},
    collections::HashMap,
    rc::Rc,
};

/// Storage is blocked or full.
#[derive(Debug)]
pub struct Unavailable;

/// Text kept under keys, like the browser's local storage.
pub trait Store {
    fn get(&self, key: &str) -> Result<Option<String>, Unavailable>;
    fn set(&self, key: &str, text: &str) -> Result<(), Unavailable>;
    fn remove(&self, key: &str);
    fn keys(&self) -> Vec<String>;
}

/// Storage in memory, for tests. Its clones share their items, as a browser's tabs do.
#[derive(Clone, Default)]
pub struct MemoryStore {
    pub items: Rc<RefCell<HashMap<String, String>>>,
    pub is_full: Rc<Cell<bool>>,
    pub is_blocked: bool,
}

impl Store for MemoryStore {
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
