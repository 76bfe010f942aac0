//! A plain text area for C, with line numbers, and with lines lit behind it.

use leptos::html::{Div, Textarea};
use leptos::prelude::*;
use web_sys::{HtmlTextAreaElement, KeyboardEvent};

use super::switchboard::Switchboard;
use crate::browser::{editing, screen};
use crate::games::program::CODE;
use crate::model::program::{indent, new_line};
use crate::text::append;
use crate::ui::app::use_app;
use crate::ui::fields::refill;
use crate::ui::words::t;

#[component]
pub fn Editor(
    on_type: UnsyncCallback<String>,
    /// Where Esc goes.
    exit: NodeRef<Textarea>,
) -> impl IntoView {
    let (app, pane, bar) = (use_app(), NodeRef::<Div>::new(), NodeRef::<Div>::new());
    let size = Memo::new(move |_| app.draft(|draft| measure(draft.get(CODE))));
    let lines = Memo::new(move |_| size.get().0);
    let numbers = move || {
        let mut numbers = String::new();
        (1..=lines.get()).for_each(|line| append!(numbers, "{line}\n"));
        numbers
    };
    let lit = Switchboard::shared().lit;
    Effect::new(move || {
        if let (1.., Some(pane), Some(bar)) = (lit.read().0, pane.get(), bar.get()) {
            request_animation_frame(move || screen::keep_in_view(&pane, &bar));
        }
    });
    let code = move || refill(app, CODE);
    let pressed = move |event: KeyboardEvent| {
        let area: HtmlTextAreaElement = event_target(&event);
        let (selection, has_command) =
            (editing::selection(&area), event.ctrl_key() || event.meta_key());
        let edit = match &*event.key() {
            _ if event.is_composing() || event.alt_key() || has_command => return,
            "Escape" => return drop(exit.get_untracked().map(|exit| exit.focus())),
            "Tab" => indent(&area.value(), selection, event.shift_key()),
            "Enter" => new_line(&area.value(), selection),
            _ => return,
        };
        event.prevent_default();
        editing::replace(&area, edit.replaced, &edit.text, edit.selects);
    };
    let related = move || {
        lit.get()
            .1
            .into_iter()
            .map(|line| view! { <div class="bar" style=format!("--line:{line}") /> })
    };
    view! {
        <div class="editor" dir="ltr" node_ref=pane>
            <div class="sheet" style=move || format!("--lines:{};--columns:{}", lines.get(), size.get().1)>
                <pre aria-hidden="true">{numbers}</pre>
                <textarea
                    id="code"
                    wrap="off"
                    autocomplete="off"
                    autocapitalize="off"
                    aria-describedby="code-keys"
                    prop:value=code
                    on:input=move |event| on_type.run(event_target_value(&event))
                    on:keydown=pressed
                />
                {move || related().collect_view()}
                <div class="bar lit" node_ref=bar hidden=move || lit.read().0 == 0 style=move || format!("--line:{}", lit.read().0) />
            </div>
        </div>
        <p id="code-keys" class="hint">{t!(program_keys)}</p>
    }
}

/// How many lines `code` has, and about how many columns.
fn measure(code: &str) -> (usize, usize) {
    let width = |line: &str| line.len() + 3 * line.matches('\t').count();
    code.split('\n').fold((0, 0), |(lines, widest), line| (lines + 1, widest.max(width(line))))
}
