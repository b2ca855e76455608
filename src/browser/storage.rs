//! Local and session storage.

use gloo_events::EventListener;
use rules::storage::{Store, Unavailable};
use web_sys::Storage;

use super::{address, window};

/// Keys carry the site's folder, so that two copies on one origin keep their saves apart.
pub(crate) enum WebStorage {
    Local,
    /// What only this tab sees.
    Session,
}

impl WebStorage {
    fn storage(&self) -> Result<Storage, Unavailable> {
        let storage = match self {
            WebStorage::Local => window().local_storage(),
            WebStorage::Session => window().session_storage(),
        };
        storage.ok().flatten().ok_or(Unavailable)
    }
}

fn full_key(key: &str) -> String {
    format!("loops-and-luck:{}:{key}", address::folder())
}

impl Store for WebStorage {
    fn get(&self, key: &str) -> Result<Option<String>, Unavailable> {
        self.storage()?.get_item(&full_key(key)).map_err(|_| Unavailable)
    }

    fn set(&self, key: &str, text: &str) -> Result<(), Unavailable> {
        self.storage()?.set_item(&full_key(key), text).map_err(|_| Unavailable)
    }

    fn remove(&self, key: &str) {
        if let Ok(storage) = self.storage() {
            let _ = storage.remove_item(&full_key(key));
        }
    }

    fn keys(&self) -> Vec<String> {
        let Ok(storage) = self.storage() else { return Vec::new() };
        let prefix = full_key("");
        let all = (0..storage.length().unwrap_or(0)).filter_map(|index| storage.key(index).ok()?);
        all.filter_map(|key| key.strip_prefix(&prefix).map(String::from)).collect()
    }
}

/// Listens for another tab's writes.
pub(crate) fn on_change(listener: impl Fn() + 'static) -> EventListener {
    EventListener::new(&window(), "storage", move |_| listener())
}
