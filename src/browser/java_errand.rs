//! One request to a worker of its own, which leaves the workshop's free.

use java_protocol::{Epoch, Reply, Request};

use super::{
    inbox::Inbox,
    java_worker::{Heard, JavaWorker},
};

const MILLISECONDS_ALLOWED: u32 = 120_000;

/// None if the worker could not be loaded, crashed or took too long.
pub(crate) async fn ask(request: Request) -> Option<Reply> {
    let inbox = Inbox::new();
    let next_reply = async || match inbox.next().await? {
        Heard::Reply(_, reply) => Some(reply),
        Heard::Silence | Heard::Failure => None,
    };
    let worker = JavaWorker::spawn(MILLISECONDS_ALLOWED, inbox.callback())?;
    let _ready = next_reply().await?;
    worker.ask(Epoch::default(), request);
    next_reply().await
}
