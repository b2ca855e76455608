//! The students' copy, as a link, as a file, and as a zip on this site.

use marking::assignment::Assignment;
use project::archive::is_zip;
use text::InputError;
use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::desk::Desk;
use crate::{
    browser::{address, export, hosted::HostedFile},
    components::parts::{Button, CopyButton, Glyph, Icon, TextField},
    link::{Link, View, java::hosted_at},
    teach::files::file_stem,
    workshop::handout,
};

#[derive(PartialEq, Properties)]
pub(super) struct SendingProps {
    pub desk: Desk,
    pub copy: Assignment,
}

#[component]
pub(super) fn Sending(SendingProps { desk, copy }: &SendingProps) -> Html {
    let link = use_memo(copy.clone(), |copy| handout::address(copy, address::absolute));
    let name = format!("{}.zip", file_stem(copy.title()));
    let download = {
        let (name, copy) = (name.clone(), copy.clone());
        move |()| export::download(&name, "application/zip", &copy.zip())
    };
    let on_try = desk.onward.on_try.reform({
        let copy = copy.clone();
        move |_| copy.clone()
    });
    let path = use_state_eq(|| name);
    let on_input = {
        let path = path.setter();
        move |typed| path.set(typed)
    };
    let hosted = hosted_address(&path);
    html! {
        <>
            if let Ok(link) = &*link {
                <p class="hint">{ "This link holds all that students need, and neither your solution nor a hidden check. If you change anything, send a new one." }</p>
                <div class="students-link">{ copyable("Students’ link", "Copy link", link) }</div>
            } else if let Err(why) = &*link {
                <p class="note">{ format!("{why} Send it as a file, or host that on this site.") }</p>
            }
            <div class="row">
                <a class="button" href={address::href(&Link::to(View::Java))} onclick={on_try}>
                    <Icon glyph={Glyph::Play} />{ "Try it as a student" }
                </a>
            </div>
            <section class="stack">
                <h3>{ "Or as a file" }</h3>
                <p class="hint">{ "Students open it in the workshop, with Open files." }</p>
                <div class="row">
                    <Button label="Download the students’ copy" icon={Glyph::Download} on_press={download} />
                </div>
            </section>
            <details>
                <summary>{ "Or hosted on this site" }</summary>
                <div class="stack">
                    <p class="hint">{ "If you run this site, put the students’ copy beside its index.html. The link is short, and stays the same when you correct the assignment." }</p>
                    <TextField id="hosted-path" label="Path of the zip" value={(*path).clone()} takes_any_text=true problem={hosted.as_ref().err().map(ToString::to_string)} {on_input} />
                    if let Ok(link) = &hosted {
                        { copyable("Link to the hosted zip", "Copy this link", link) }
                    }
                </div>
            </details>
        </>
    }
}

fn hosted_address(path: &str) -> Result<String, InputError> {
    match HostedFile::named(path) {
        Ok(file) if is_zip(&file.path) => Ok(address::absolute(&hosted_at(file.name))),
        _ => Err(InputError("Give the path of a zip on this site, such as labs/words.zip.".into())),
    }
}

fn copyable(name: &'static str, label: &'static str, link: &str) -> Html {
    let select = |event: FocusEvent| event.target_unchecked_into::<HtmlInputElement>().select();
    let link = link.to_owned();
    html! {
        <div class="address">
            <input type="text" readonly=true aria-label={name} value={link.clone()} onfocus={select} />
            <CopyButton {label} icon={Glyph::Link} text={move |()| Some(link.clone())} />
        </div>
    }
}
