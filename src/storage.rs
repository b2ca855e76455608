//! Where the rules keep what must outlast a visit.

/// Storage is blocked or full.
#[derive(Debug)]
pub(crate) struct Unavailable;

/// Text kept under keys, like the browser's local storage.
pub(crate) trait Store {
    fn get(&self, key: &str) -> Result<Option<String>, Unavailable>;
    fn set(&self, key: &str, text: &str) -> Result<(), Unavailable>;
    fn remove(&self, key: &str);
    fn keys(&self) -> Vec<String>;
}
