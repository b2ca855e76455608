//! The controls under the felt.

use rules::roulette::{
    seat::{DENOMINATIONS, Feedback, SeatAction},
    table::{BettingTable, FeltEdit},
};
use text::counted;
use yew::prelude::*;

use super::{
    chip::chip_classes,
    shortcuts::{AGAIN_KEY, SPIN_KEY, TOOLS},
};
use crate::components::parts::{Alert, Button, Glyph, Look, TextField};

#[derive(PartialEq, Properties)]
pub(super) struct DockProps {
    pub table: BettingTable,
    /// The chip's value as typed.
    pub chip: AttrValue,
    pub is_removing: bool,
    pub feedback: Feedback,
    pub on_action: Callback<SeatAction>,
    /// Where the wheel is never spun, there is no last spin to repeat.
    #[prop_or(true)]
    pub has_repeat: bool,
    /// The buttons that end the row.
    pub children: Html,
}

#[component]
pub(super) fn Dock(props: &DockProps) -> Html {
    let DockProps { table, chip, is_removing, feedback, on_action, has_repeat, children } = props;
    let chip_problem = match feedback {
        Feedback::BadChip(error) => Some(error.to_string()),
        _ => None,
    };
    html! {
        <div class="dock">
            <div class="last-action">
                <div role="status" aria-label="Last action">
                    if *is_removing {
                        { "Choose a bet to take its chips off." }
                    } else if let Feedback::Done(message) = feedback {
                        { message }
                    }
                </div>
                if let Feedback::Refused(refusal) = feedback {
                    <Alert message={refusal.to_string()} />
                }
            </div>
            <div class="tray">
                for value in DENOMINATIONS {
                    <button
                        type="button"
                        class={chip_classes(value)}
                        aria-label={counted(value, "chip")}
                        aria-pressed={(*chip == value.to_string() && !is_removing).to_string()}
                        onclick={on_action.reform(move |_| SeatAction::SetChip(value.to_string()))}
                    >
                        { value }
                    </button>
                }
                <TextField
                    id="amount"
                    label="Amount"
                    value={chip}
                    problem={chip_problem}
                    on_input={on_action.reform(SeatAction::SetChip)}
                />
            </div>
            <div class="tools">
                for tool in TOOLS.into_iter().filter(|tool| *has_repeat || tool.edit != FeltEdit::Repeat) {
                    <Button
                        label={tool.label}
                        look={Look::OnFelt}
                        class="tool"
                        icon={tool.icon}
                        shortcut={tool.key}
                        is_idle={!table.offers(tool.edit)}
                        on_press={on_action.reform(move |()| SeatAction::Edit(tool.edit))}
                    />
                }
                <Button
                    label="Remove"
                    look={Look::OnFelt}
                    class="tool"
                    icon={Glyph::Remove}
                    is_pressed={*is_removing}
                    on_press={on_action.reform(|()| SeatAction::ToggleRemoving)}
                />
                { children.clone() }
            </div>
        </div>
    }
}

#[derive(PartialEq, Properties)]
pub(super) struct SpinButtonsProps {
    pub can_spin_again: bool,
    pub is_spinning: bool,
    pub on_action: Callback<SeatAction>,
}

#[component]
pub(super) fn SpinButtons(
    &SpinButtonsProps { can_spin_again, is_spinning, ref on_action }: &SpinButtonsProps,
) -> Html {
    html! {
        <>
            <Button
                label="Same again"
                look={Look::OnFelt}
                class="tool again"
                icon={Glyph::Again}
                shortcut={AGAIN_KEY}
                is_idle={!can_spin_again}
                on_press={on_action.reform(|()| SeatAction::SpinAgain)}
            />
            <Button
                label="Spin"
                look={Look::Brass}
                class="spin"
                shortcut={SPIN_KEY}
                is_idle={is_spinning}
                on_press={on_action.reform(|()| SeatAction::Spin)}
            />
        </>
    }
}
