//! Tables of figures.

use text::TextTable;
use yew::prelude::*;

use crate::browser::scroll;

#[derive(PartialEq, Properties)]
pub(crate) struct DataTableProps {
    /// What screen readers call the table.
    pub name: AttrValue,
    pub table: TextTable,
}

#[component]
pub(crate) fn DataTable(DataTableProps { name, table }: &DataTableProps) -> Html {
    html! {
        <table>
            <caption class="visually-hidden">{ name }</caption>
            <thead>
                <tr>
                    for heading in &table.headings {
                        <th scope="col">{ heading }</th>
                    }
                </tr>
            </thead>
            <tbody>
                for row in &table.rows {
                    <tr>
                        <th scope="row">{ &row[0] }</th>
                        for cell in &row[1..] {
                            <td>{ cell }</td>
                        }
                    </tr>
                }
            </tbody>
        </table>
    }
}

#[derive(PartialEq, Properties)]
pub(crate) struct ScrollingTableProps {
    pub name: AttrValue,
    pub table: TextTable,
    /// Keeps the last row in view.
    #[prop_or_default]
    pub follows: bool,
}

/// A table in a box that scrolls, by keyboard too.
#[component]
pub(crate) fn ScrollingTable(
    ScrollingTableProps { name, table, follows }: &ScrollingTableProps,
) -> Html {
    let scroller = use_node_ref();
    use_effect({
        let scroller = scroller.clone();
        let follows = *follows;
        move || {
            if follows {
                scroll::to_end(&scroller);
            }
        }
    });
    html! {
        <div ref={scroller} class="scroller" role="group" tabindex="0" aria-label={name}>
            <DataTable {name} table={table.clone()} />
        </div>
    }
}
