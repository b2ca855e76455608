//! One request to a worker of its own, which leaves the workshop's free.

use std::{cell::RefCell, rc::Rc};

use java_protocol::{Epoch, Reply, Request};
use yew::{Callback, platform::pinned::oneshot};

use super::java_worker::{Heard, JavaWorker};

const MILLISECONDS_ALLOWED: u32 = 120_000;

/// None if the worker could not be loaded, crashed or took too long.
pub(crate) async fn ask(request: Request) -> Option<Reply> {
    let listener = Rc::new(RefCell::new(None::<oneshot::Sender<Heard>>));
    let on_heard = Callback::from({
        let listener = listener.clone();
        move |heard| drop(listener.take().map(|listener| listener.send(heard)))
    });
    let next_reply = async || {
        let (sender, receiver) = oneshot::channel();
        listener.replace(Some(sender));
        match receiver.await.ok()? {
            Heard::Reply(_, reply) => Some(reply),
            Heard::Silence | Heard::Failure => None,
        }
    };
    let worker = JavaWorker::spawn(MILLISECONDS_ALLOWED, on_heard)?;
    let _ready = next_reply().await?;
    worker.ask(Epoch::default(), request);
    next_reply().await
}
