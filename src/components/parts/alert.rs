//! Messages about what went wrong, which screen readers speak at once.

use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub(crate) struct AlertProps {
    pub message: AttrValue,
    #[prop_or_default]
    pub id: Option<AttrValue>,
}

#[component]
pub(crate) fn Alert(AlertProps { message, id }: &AlertProps) -> Html {
    html! { <p {id} class="alert" role="alert">{ message }</p> }
}

#[derive(PartialEq, Properties)]
pub(crate) struct AlertsProps {
    pub messages: Vec<String>,
}

#[component]
pub(crate) fn Alerts(AlertsProps { messages }: &AlertsProps) -> Html {
    html! {
        for message in messages {
            <Alert message={message.clone()} />
        }
    }
}
