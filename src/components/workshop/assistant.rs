//! Takes the editor's questions to the engine, and puts the answers as the editor shows them.

use java_protocol::{
    assistance::{Answer, Cure, Query, Replacement, Symbol, SymbolKind, Wish},
    scene::SourceRange,
};
use js_sys::Promise;
use project::renaming::class_of;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use text::InputError;
use wasm_bindgen::JsValue;

use super::use_workshop::Dispatcher;
use crate::workshop::{
    glossary::{detail, gloss, provenance, rank, signature},
    open_program::{Action, Edit},
};

#[derive(Deserialize)]
struct Question {
    from: usize,
    to: usize,
    wish: Wish,
}

/// What a button or a key of the editor's can ask for. The editor hands it back as it was given.
#[derive(Serialize, Deserialize)]
pub(super) enum Errand {
    Format,
    Cure(Cure),
    Reveal(SourceRange),
}

pub(super) fn action_for(errand: &str) -> Option<Action> {
    Some(match serde_json::from_str(errand).ok()? {
        Errand::Format => Action::Edit(Edit::Format),
        Errand::Cure(cure) => Action::Cure(cure),
        Errand::Reveal(place) => Action::Reveal(place),
    })
}

/// Takes JSON and promises it, in the shapes of `site/workshop/assistant.js`.
pub(super) fn ask(dispatcher: &Dispatcher, question: &str) -> Promise {
    Promise::new(&mut |resolve, _| {
        let reply =
            move |value: Value| drop(resolve.call1(&JsValue::NULL, &value.to_string().into()));
        let Ok(Question { from, to, wish }) = serde_json::from_str(question) else {
            return reply(Value::Null);
        };
        let file = dispatcher.read().program.tab;
        let epoch = dispatcher.read().program.epoch;
        let workshop = dispatcher.clone();
        dispatcher.query(Query { file, from, to, wish }, move |answer| {
            let is_current = workshop.read().program.epoch == epoch;
            reply(match answer {
                // The editor moves them along with what has been typed since.
                Some(Answer::Completions(all)) => all.iter().map(completion).collect(),
                Some(Answer::Meaning(Some((place, symbol)))) if is_current => card(place, &symbol),
                Some(Answer::Renamed(Ok(replacements))) if is_current => {
                    workshop
                        .ask(|workshop| workshop.act(Action::Edit(Edit::Replace(replacements))));
                    let refusal = workshop.change(|workshop| workshop.program.refusal.take());
                    json!({ "refusal": refusal.map(|refusal| refusal.to_string()) })
                }
                Some(Answer::Renamed(Err(refusal))) => json!({ "refusal": refusal }),
                _ => Value::Null,
            });
        });
    })
}

/// Gives the open file a new name, and its class too.
pub(super) fn rename_file(dispatcher: &Dispatcher, typed: String) {
    let (epoch, query) = {
        let program = &dispatcher.read().program;
        let (project, file) = (program.project(), program.tab);
        let name =
            project.new_name(file, &typed).ok().filter(|own| *own != project.files[file].name);
        let query = name.as_deref().and_then(class_of).and_then(|class| {
            let from = project.files[file].place_of_own_class()?;
            Some(Query { file, from, to: from, wish: Wish::Rename(class.into()) })
        });
        (program.epoch, query)
    };
    let workshop = dispatcher.clone();
    let finish = move |outcome: Result<Vec<Replacement>, String>| match outcome {
        Ok(uses) => workshop.ask(|own| own.act(Action::Edit(Edit::RenameFile(typed, uses)))),
        Err(why) => {
            workshop.change(|own| own.program.refusal = Some(InputError(why.replace('`', ""))))
        }
    };
    let Some(query) = query else { return finish(Ok(Vec::new())) };
    let workshop = dispatcher.clone();
    dispatcher.query(query, move |answer| {
        let is_current = workshop.read().program.epoch == epoch;
        finish(match answer {
            Some(Answer::Renamed(outcome)) if is_current => outcome,
            _ => Err("Java is not ready yet. Try again.".into()),
        });
    });
}

fn completion(symbol: &Symbol) -> Value {
    let kind = match symbol.kind {
        SymbolKind::Variable => "variable",
        SymbolKind::Field => "property",
        SymbolKind::Method => "method",
        SymbolKind::Class => "class",
        SymbolKind::Package => "namespace",
    };
    let import = symbol.import.as_ref();
    json!({
        "label": symbol.name,
        "type": kind,
        "detail": detail(symbol),
        "boost": rank(symbol),
        "gloss": gloss(symbol),
        "takesArguments": !symbol.parameters.is_empty(),
        "import": import.map(|import| json!({ "from": import.place.from, "insert": import.text })),
    })
}

fn card(place: SourceRange, symbol: &Symbol) -> Value {
    let elsewhere = symbol.declaration.filter(|&declaration| declaration != place);
    json!({
        "from": place.from,
        "to": place.to,
        "signature": signature(symbol),
        "gloss": gloss(symbol),
        "provenance": provenance(symbol),
        "toDeclaration": elsewhere.map(Errand::Reveal),
        "canRename": symbol.declaration.is_some() && symbol.kind != SymbolKind::Method,
    })
}
