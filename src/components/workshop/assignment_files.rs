//! Reading an assignment from disk or from this site, and making it fit for a student.

use std::{cell::RefCell, collections::HashMap};

use exercises::Exercise;
use java_protocol::{Reply, Request};
use marking::assignment::{Assignment, AssignmentFiles};
use project::{archive::is_zip, files::base_name};
use text::{InputError, quoted};
use wasm_bindgen_futures::spawn_local;

use super::use_workshop::Dispatcher;
use crate::{
    browser::{
        files::Picked,
        hosted::{HostedFile, file_of_the_build},
        java_errand,
    },
    workshop::task::Origin,
};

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
    open_fetched(dispatcher, Origin::Hosted(file.path.clone()), async move { fetch(&file).await });
}

pub(super) fn open_exercise(dispatcher: &Dispatcher, exercise: Exercise) {
    open_fetched(dispatcher, Origin::Exercise(exercise.name.into()), fetch_exercise(exercise));
}

fn open_fetched(
    dispatcher: &Dispatcher,
    origin: Origin,
    fetching: impl Future<Output = Result<Assignment, InputError>> + 'static,
) {
    dispatcher.change(|workshop| workshop.expect_task(origin.clone()));
    let dispatcher = dispatcher.clone();
    spawn_local(async move {
        let fetched = fetching.await;
        dispatcher.change(|workshop| workshop.hear_task(origin, fetched));
    });
}

/// The first brings them all, as `scripts/lib/site/pack-exercises.js` packed them.
async fn fetch_exercise(exercise: Exercise) -> Result<Assignment, InputError> {
    thread_local!(static FETCHED: RefCell<HashMap<String, Assignment>> = RefCell::default());
    if FETCHED.with_borrow(HashMap::is_empty)
        && let Some(json) = file_of_the_build("workshop-exercises", ".json").await
    {
        FETCHED.set(serde_json::from_str(&json).unwrap_or_default());
    }
    FETCHED.with_borrow(|all| all.get(exercise.name).cloned()).ok_or_else(|| {
        let title = quoted(exercise.title);
        InputError(format!("{title} could not be fetched. Check the connection, and reload."))
    })
}

async fn fetch(file: &HostedFile) -> Result<Assignment, InputError> {
    let zip = Some(base_name(&file.path)).filter(|name| is_zip(name)).ok_or_else(|| {
        InputError(format!("assignment: {} is not the path of a .zip file.", quoted(&file.name)))
    })?;
    let mut files = AssignmentFiles::default();
    let bytes = file.fetch(|size| files.wants(zip, size).map(drop)).await?;
    files.add(zip, bytes)?;
    for_students(files.assignment(None)?).await
}
