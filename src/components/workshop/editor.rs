//! Keeps the code editor in step with the open program.

use java_protocol::{Problem, ProblemKind, scene::SourceRange};
use js_sys::Promise;
use project::files::with_plain_line_ends;
use serde_json::{Value, json};
use wasm_bindgen::prelude::*;
use web_sys::Element;
use yew::prelude::*;

use super::{
    assistant::{self, Errand},
    use_workshop::Dispatcher,
};
use crate::{
    browser::editor::JavaEditor,
    workshop::open_program::{Action, Edit, EditorCommand, FileKey, OpenProgram},
};

/// What the editor has to be told of, when it changes.
#[derive(Clone, PartialEq)]
pub(super) struct EditorState {
    file: (u32, FileKey, u32, bool),
    marked: Option<Vec<Problem>>,
    pointed_at: Option<SourceRange>,
    revealed: Option<(SourceRange, u32)>,
    command: Option<(EditorCommand, u32)>,
}

impl EditorState {
    pub(super) fn of(program: &OpenProgram) -> EditorState {
        EditorState {
            file: (
                program.generation,
                program.file_key(),
                program.rewrites,
                program.is_read_only(program.tab),
            ),
            marked: program.is_checked.then(|| program.problems().cloned().collect()),
            pointed_at: program.pointed_at(),
            revealed: program.revealed,
            command: program.command,
        }
    }
}

#[derive(PartialEq, Properties)]
pub(super) struct EditorProps {
    pub state: EditorState,
    pub dispatcher: Dispatcher,
    pub on_action: Callback<Action>,
}

#[component]
pub(super) fn Editor(EditorProps { state, dispatcher, on_action }: &EditorProps) -> Html {
    let host = use_node_ref();
    let editor = use_mut_ref(|| None::<JavaEditor>);
    use_effect_with((), {
        let host = host.clone();
        let editor = editor.clone();
        let on_action = on_action.clone();
        let dispatcher = dispatcher.clone();
        move |()| {
            editor
                .replace(host.cast::<Element>().map(|host| create(&host, dispatcher, &on_action)));
            move || editor.take().iter().for_each(JavaEditor::destroy)
        }
    });
    // An effect reads the open program when it runs, because a key may have been pressed since the render.
    let telling = |tell: fn(&JavaEditor, &OpenProgram)| {
        let editor = editor.clone();
        let dispatcher = dispatcher.clone();
        move || editor.borrow().iter().for_each(|editor| tell(editor, &dispatcher.read().program))
    };
    let EditorState { file, marked, pointed_at, revealed, command } = state.clone();
    let open = telling(open);
    let mark = telling(mark);
    let point = telling(point);
    let reveal = telling(reveal);
    let obey = telling(obey);
    use_effect_with(file, move |_| open());
    use_effect_with((file, marked), move |_| mark());
    use_effect_with((file, pointed_at), move |_| point());
    use_effect_with(revealed, move |_| reveal());
    // What an earlier editor was asked to do is not for this one.
    let obeyed = use_mut_ref(|| command);
    use_effect_with(command, move |&command| {
        if obeyed.replace(command) != command {
            obey();
        }
    });

    html! { <div ref={host} class="editor" translate="no" /> }
}

fn create(host: &Element, dispatcher: Dispatcher, on_action: &Callback<Action>) -> JavaEditor {
    let ask = move |question: String| assistant::ask(&dispatcher, &question);
    let send = on_action.filter_reform(|errand: String| assistant::action_for(&errand));
    let send = move |errand| {
        send.emit(errand);
    };
    let on_text = on_action.reform(|(file, text)| Action::Edit(Edit::Text(file, text)));
    let on_text = move |file, text| on_text.emit((file, text));
    let on_action = on_action.clone();
    let on_breakpoints = move |file, lines| on_action.emit(Action::SetBreakpoints(file, lines));
    JavaEditor::new(
        host,
        &Closure::<dyn Fn(FileKey, String)>::new(on_text).into_js_value(),
        &Closure::<dyn Fn(FileKey, Vec<u32>)>::new(on_breakpoints).into_js_value(),
        &Closure::<dyn Fn(String) -> Promise>::new(ask).into_js_value(),
        &Closure::<dyn Fn(String)>::new(send).into_js_value(),
    )
}

fn open(editor: &JavaEditor, program: &OpenProgram) {
    editor.open(
        program.generation,
        program.file_key(),
        &with_plain_line_ends(program.text()),
        program.project().files[program.tab].is_java(),
        program.breakpoints_here(),
        !program.is_rewritten_elsewhere,
    );
    editor.lock(program.is_read_only(program.tab));
}

/// Until the text has been checked, the editor moves the old marks along with it.
fn mark(editor: &JavaEditor, program: &OpenProgram) {
    let diagnostic = |problem: &Problem| {
        let place = problem.place.filter(|place| place.file == program.tab)?;
        let severity = if problem.kind == ProblemKind::Error { "error" } else { "warning" };
        let cure = problem.cure.clone().map(
            |cure| json!({ "label": cure.label.replace('`', ""), "errand": Errand::Cure(cure) }),
        );
        Some(json!({
            "from": place.from,
            "to": place.to,
            "severity": severity,
            "message": problem.message,
            "cure": cure,
        }))
    };
    if program.is_checked {
        editor.mark(&program.problems().filter_map(diagnostic).collect::<Value>().to_string());
    }
}

fn point(editor: &JavaEditor, program: &OpenProgram) {
    let place = program.pointed_at().filter(|place| place.file == program.tab);
    editor.point(place.map(|place| place.from), place.map(|place| place.to));
}

fn reveal(editor: &JavaEditor, program: &OpenProgram) {
    if let Some((place, _)) = program.revealed.filter(|(place, _)| place.file == program.tab) {
        editor.reveal(place.from, place.to);
    }
}

fn obey(editor: &JavaEditor, program: &OpenProgram) {
    match program.command {
        Some((EditorCommand::Focus, _)) => editor.focus(),
        Some((EditorCommand::Explain, _)) => editor.explain(),
        None => {}
    }
}
