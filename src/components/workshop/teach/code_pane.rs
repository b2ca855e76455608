//! Some of the assignment's folders, beside the workshop's editor.

use marking::assignment::Part;
use yew::prelude::*;

use super::{desk::Desk, folders::Folders};
use crate::{
    components::{
        parts::{Alert, Button, Glyph, Look, Menu},
        workshop::{
            editor::{Editor, EditorState},
            editor_tools::{ExplainButton, FormatButton},
            problems::{ListedProblems, ProblemList},
        },
    },
    teach::files::{can_be_removed, move_files, part_of},
    workshop::open_program::Action,
};

#[derive(PartialEq, Properties)]
pub(super) struct CodePaneProps {
    pub desk: Desk,
    /// None stands for the top of the assignment.
    pub folders: &'static [Option<Part>],
    /// What stands under the editor.
    #[prop_or_default]
    pub children: Html,
}

#[component]
pub(super) fn CodePane(CodePaneProps { desk, folders, children }: &CodePaneProps) -> Html {
    let dispatcher = desk.dispatcher();
    let workshop = dispatcher.read();
    let program = &workshop.program;
    let files = &program.project().files;
    let path = files[program.tab].name.clone();
    let is_shown = folders.contains(&part_of(&path));
    let first = (folders.iter())
        .find_map(|&folder| files.iter().position(|file| part_of(&file.name) == folder));
    use_effect_with(first.filter(|_| !is_shown), {
        let on_action = desk.on_action.clone();
        move |first| first.iter().for_each(|&first| on_action.emit(Action::ChooseTab(first)))
    });
    let mendable_cause = use_memo((program.epoch, program.tab, program.is_checked), |_| {
        program.mending().map(|mending| mending.cause)
    });
    let is_java = files[program.tab].is_java();

    html! {
        <div class="panel code-pane fills">
            <Folders {desk} folders={*folders} />
            <div class="code">
                if is_shown {
                    <FileBar {desk} {path} can_move={folders.contains(&None)} />
                    if let Some(refusal) = &program.refusal {
                        <Alert message={refusal.to_string()} />
                    }
                    <Editor state={EditorState::of(program)} {dispatcher} on_action={&desk.on_action} />
                    if is_java {
                        <ProblemList problems={ListedProblems::of(program, (*mendable_cause).clone())} on_action={&desk.on_action} />
                    }
                } else {
                    <p class="vacancy hint">{ "There is no file here yet." }</p>
                }
                { children.clone() }
            </div>
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct FileBarProps {
    desk: Desk,
    path: String,
    /// Only where every folder is shown, so that the file stays in sight.
    can_move: bool,
}

#[component]
fn FileBar(FileBarProps { desk, path, can_move }: &FileBarProps) -> Html {
    let on_remove = desk.callback({
        let path = path.clone();
        move |desk, ()| {
            desk.discard(format!("`{path}` was removed."), |assignment| {
                assignment.files.retain(|file| file.name != path);
            });
        }
    });
    let on_move = desk.callback({
        let paths = [path.clone()];
        move |desk, index: usize| {
            desk.attempt(|assignment| move_files(assignment, &paths, Part::ALL[index]));
        }
    });
    // A refused move leaves the list on the folder that was asked for, unless it is drawn anew.
    let is_refused = desk.dispatcher().read().refusal.is_some();
    html! {
        <div class="file-bar">
            <code translate="no">{ Part::of(path).map_or(&**path, |(_, name)| name) }</code>
            if let Some(part) = part_of(path).filter(|_| *can_move) {
                <Menu
                    key={u8::from(is_refused)}
                    id="folder"
                    label="Folder"
                    options={Part::ALL.map(|part| part.folder().to_owned()).to_vec()}
                    chosen={Part::ALL.iter().position(|&own| own == part).unwrap_or_default()}
                    on_choose={on_move}
                />
            }
            if path.ends_with(".java") {
                <FormatButton on_action={&desk.on_action} class="icon-only" />
                <ExplainButton on_action={&desk.on_action} class="icon-only" />
            }
            if can_be_removed(path) {
                <Button label={format!("Remove {path}")} look={Look::Quiet} class="icon-only" icon={Glyph::Cross} on_press={on_remove} />
            }
        </div>
    }
}
