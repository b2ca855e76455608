//! Waiting for what a callback is next given.

use std::{cell::RefCell, rc::Rc};

use yew::{Callback, platform::pinned::oneshot};

/// What comes while nobody waits is dropped.
pub(super) struct Inbox<T>(Rc<RefCell<Option<oneshot::Sender<T>>>>);

impl<T: 'static> Inbox<T> {
    pub(super) fn new() -> Inbox<T> {
        Inbox(Rc::default())
    }

    pub(super) fn callback(&self) -> Callback<T> {
        let waiting = self.0.clone();
        Callback::from(move |message| drop(waiting.take().map(|sender| sender.send(message))))
    }

    pub(super) async fn next(&self) -> Option<T> {
        let (sender, receiver) = oneshot::channel();
        self.0.replace(Some(sender));
        receiver.await.ok()
    }
}
