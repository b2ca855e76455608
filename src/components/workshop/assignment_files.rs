//! Reading an assignment from disk or from this site, and making it fit for a student.

use java_protocol::{Reply, Request};
use marking::assignment::{Assignment, AssignmentFiles};
use project::archive::is_zip;
use text::{InputError, quoted};
use wasm_bindgen_futures::spawn_local;

use super::use_workshop::Dispatcher;
use crate::browser::{files::Picked, hosted::HostedFile, java_errand};

pub(super) async fn read_assignment(picked: Picked) -> Result<Assignment, InputError> {
    let mut files = AssignmentFiles::default();
    for (path, bytes) in picked.read(|path, size| files.wants(path, size as u64)).await? {
        files.add(&path, bytes)?;
    }
    files.assignment(None)
}

/// A teacher's copy gives way to the students' one, so that its secrets are never shown or stored.
pub(super) async fn for_students(assignment: Assignment) -> Result<Assignment, InputError> {
    if !assignment.has_secrets() {
        return Ok(assignment);
    }
    let why = match java_errand::ask(Request::Rehearse(assignment)).await {
        Some(Reply::Rehearsed(rehearsal)) => match rehearsal.students_copy {
            Some(copy) => return Ok(copy),
            None => rehearsal.mistakes.first().map(ToString::to_string).unwrap_or_default(),
        },
        _ => "Java could not be loaded, or could not get through it.".into(),
    };
    Err(InputError(format!(
        "This is the teacher’s copy, and no students’ copy can be made of it. {}",
        why.replace('`', "")
    )))
}

pub(super) fn open_hosted(dispatcher: &Dispatcher, name: &str) {
    let file = match HostedFile::named(name) {
        Ok(file) => file,
        Err(refusal) => return dispatcher.change(|workshop| workshop.refusal = Some(refusal)),
    };
    dispatcher.change(|workshop| workshop.expect_hosted(file.path.clone()));
    let dispatcher = dispatcher.clone();
    spawn_local(async move {
        let fetched = fetch(&file).await;
        dispatcher.change(|workshop| workshop.hear_hosted(file.path, fetched));
    });
}

async fn fetch(file: &HostedFile) -> Result<Assignment, InputError> {
    let zip = file.path.rsplit('/').next().filter(|name| is_zip(name)).ok_or_else(|| {
        InputError(format!("assignment: {} is not the path of a .zip file.", quoted(&file.name)))
    })?;
    let mut files = AssignmentFiles::default();
    let bytes = file.fetch(|size| files.wants(zip, size).map(drop)).await?;
    files.add(zip, bytes)?;
    for_students(files.assignment(None)?).await
}
