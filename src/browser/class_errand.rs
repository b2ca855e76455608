//! Asking the worker that unpacks a class. Each request has its own, which takes its memory with it.

use class_worker::{Reply, Request, Unpacked};
use marking::class::Layout;
use project::File;
use text::InputError;
use wasm_bindgen::JsValue;

use super::{files::Picked, inbox::Inbox, worker::WebWorker};

const FAILED: &str =
    "The files could not be unpacked. Check the connection, or open a smaller part of the class.";

pub(crate) async fn unpack(
    picked: &Picked,
    encoding: Option<usize>,
    layout: Option<Layout>,
) -> Result<Unpacked, InputError> {
    let pairs = picked.pairs().await?;
    match ask(Request::Unpack { encoding, layout }, &pairs).await {
        Some(Reply::Unpacked(outcome)) => outcome.map_err(InputError),
        _ => Err(InputError(FAILED.into())),
    }
}

pub(crate) async fn find_alike(
    submissions: Vec<Vec<File>>,
    handed_out: Vec<File>,
) -> Option<Vec<Vec<usize>>> {
    match ask(Request::FindAlike { submissions, handed_out }, &JsValue::UNDEFINED).await? {
        Reply::Alike(groups) => Some(groups),
        _ => None,
    }
}

async fn ask(request: Request, attachment: &JsValue) -> Option<Reply> {
    let inbox = Inbox::<Option<Reply>>::new();
    let on_reply = inbox.callback();
    let worker = WebWorker::spawn("workshop-class", move |reply| on_reply.emit(reply)).ok()?;
    let _ready = inbox.next().await??;
    worker.send_with_attachment(&request, attachment);
    inbox.next().await?
}
