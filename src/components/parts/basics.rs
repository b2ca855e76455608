//! Small stateless markup. Each function is compiled once, where a macro would be at every use.

use yew::prelude::*;

use crate::browser::export;

/// An element with a class and one thing inside.
pub fn tag(name: &'static str, class: &'static str, content: impl Into<Html>) -> Html {
    element(name, class, content.into())
}

fn element(name: &'static str, class: &'static str, content: Html) -> Html {
    html! { <@{name} class={(!class.is_empty()).then_some(class)}>{ content }</@> }
}

/// An element with a class and several things inside.
pub fn group<const N: usize>(name: &'static str, class: &'static str, contents: [Html; N]) -> Html {
    element(name, class, together(contents.into()))
}

pub fn together(contents: Vec<Html>) -> Html {
    contents.into_iter().collect()
}

pub fn when(condition: bool, content: impl FnOnce() -> Html) -> Html {
    if condition { content() } else { Html::default() }
}

/// A card with a heading.
pub fn panel(title: &str, class: &'static str, content: Html) -> Html {
    html! { <section class={classes!("panel", "stack", class)}>{ tag("h2", "", title) }{ content }</section> }
}

/// A card that opens on demand.
pub fn folded(title: &str, content: Html) -> Html {
    group("details", "panel", [tag("summary", "", title), tag("div", "stack", content)])
}

pub fn alert(message: &str) -> Html {
    html! { <p class="alert" role="alert">{ message }</p> }
}

pub fn alerts<'a>(messages: impl IntoIterator<Item = &'a str>) -> Html {
    messages.into_iter().map(alert).collect()
}

/// A line that screen readers announce when it changes.
pub fn status(label: &'static str, class: &'static str, content: Html) -> Html {
    html! { <div {class} role="status" aria-label={label}>{ content }</div> }
}

pub fn link(href: String, class: &'static str, label: &str) -> Html {
    html! { <a {href} {class}>{ label }</a> }
}

/// A drawing from `site/sprite.svg`.
pub fn icon(name: &str) -> Html {
    html! { <svg class="icon" aria-hidden="true"><use href={format!("#icon-{name}")} /></svg> }
}

pub fn button(label: &str, class: &'static str, on_press: Callback<()>) -> Html {
    Button { label, class, ..Button::default() }.view(on_press)
}

/// A button that saves a file, whose text is made only when it is asked for.
pub fn download_button(
    label: &str,
    file_name: &str,
    media_type: &'static str,
    text: impl Fn() -> String + 'static,
) -> Html {
    let file_name = file_name.to_ascii_lowercase().replace(' ', "-");
    Button { label, class: "quiet", icon: Some("download"), ..Button::default() }
        .view(Callback::from(move |()| export::download(&file_name, media_type, &text())))
}

#[derive(Default)]
pub struct Button<'a> {
    pub label: &'a str,
    pub class: &'static str,
    /// With an icon, the style sheet decides whether the label is seen or only heard.
    pub icon: Option<&'a str>,
    /// An idle button looks disabled, but keeps the focus and can still say why it does nothing.
    pub is_idle: bool,
    pub is_pressed: Option<bool>,
    pub shortcut: Option<&'static str>,
}

impl Button<'_> {
    pub fn view(self, on_press: Callback<()>) -> Html {
        let hint = match self.shortcut {
            Some(key) => Some(format!("{} ({key})", self.label)),
            None => self.icon.map(|_| self.label.into()),
        };
        html! {
            <button
                type="button"
                class={classes!("button", self.class)}
                title={hint}
                aria-disabled={self.is_idle.then_some("true")}
                aria-pressed={self.is_pressed.map(|is_pressed| is_pressed.to_string())}
                aria-keyshortcuts={self.shortcut}
                onclick={on_press.reform(drop)}
            >
                { self.icon.map(icon).unwrap_or_default() }
                { tag("span", "label", self.label) }
            </button>
        }
    }
}

pub fn switch(label: &str, is_on: bool, on_press: Callback<()>) -> Html {
    html! {
        <button type="button" class="switch" role="switch" aria-checked={is_on.to_string()} onclick={on_press.reform(drop)}>
            { label }
        </button>
    }
}

/// Figures with their names.
pub fn facts(class: &'static str, facts: &[(&str, String)]) -> Html {
    let fact = |(name, value): &(&str, String)| {
        group("div", "", [tag("dt", "", *name), tag("dd", "", value.as_str())])
    };
    element("dl", class, facts.iter().map(fact).collect())
}

/// Text in rows, the first cell of which heads the row.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Grid {
    pub headings: Vec<String>,
    pub rows: Vec<Vec<String>>,
}

impl Grid {
    pub fn new(headings: &[&str], rows: Vec<Vec<String>>) -> Grid {
        Grid { headings: headings.iter().map(|&heading| heading.into()).collect(), rows }
    }

    pub fn table(&self, name: &str) -> Html {
        let heading = |scope: &'static str, text: &str| html! { <th {scope}>{ text }</th> };
        let row = |cells: &Vec<String>| {
            let cell = |(index, text): (usize, &String)| {
                if index == 0 { heading("row", text) } else { tag("td", "", text.as_str()) }
            };
            element("tr", "", cells.iter().enumerate().map(cell).collect())
        };
        let headings =
            element("tr", "", self.headings.iter().map(|text| heading("col", text)).collect());
        let rows = element("tbody", "", self.rows.iter().map(row).collect());
        group(
            "table",
            "",
            [tag("caption", "visually-hidden", name), tag("thead", "", headings), rows],
        )
    }

    /// The table in a box that scrolls, by keyboard too.
    pub fn view(&self, name: &str) -> Html {
        html! { <div class="scroller" role="group" tabindex="0" aria-label={name.to_owned()}>{ self.table(name) }</div> }
    }
}

/// A listener that passes on only the events that `read` makes something of.
pub fn filtered<E: 'static, T: 'static>(
    callback: &Callback<T>,
    read: impl Fn(E) -> Option<T> + 'static,
) -> Callback<E> {
    let callback = callback.clone();
    Callback::from(move |event| read(event).into_iter().for_each(|value| callback.emit(value)))
}
