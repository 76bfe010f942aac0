//! Controls that more than one view uses.

use leptos::html::Input;
use leptos::prelude::*;
use web_sys::{Element, Event, File, HtmlInputElement, SubmitEvent};

use super::words::Label;

/// A boolean as ARIA spells it.
pub fn aria(state: bool) -> &'static str {
    if state { "true" } else { "false" }
}

/// One of the [`icons`](super::icons).
#[component]
pub fn Icon(figure: &'static str) -> impl IntoView {
    view! { <svg class="glyph" viewBox="0 0 24 24" aria-hidden="true"><path d=figure /></svg> }
}

/// What a header's button shows: its `label`, or where there is no room for that, a `figure`.
#[component]
pub fn Caption(figure: &'static str, label: Label) -> impl IntoView {
    view! { <Icon figure /> <span>{label}</span> }
}

/// A part of a form that can be folded away. Its children exist only while it is `open`.
#[component]
pub fn Fold(
    summary: Label,
    #[prop(optional)] open: RwSignal<bool>,
    children: ChildrenFn,
) -> impl IntoView {
    let toggled =
        move |event: Event| open.set(event_target::<Element>(&event).has_attribute("open"));
    view! {
        <details open=move || open.get() on:toggle=toggled>
            <summary>{summary}</summary>
            <Show when=move || open.get()>{children()}</Show>
        </details>
    }
}

/// A one-line text box whose label stands before it.
#[component]
pub fn TextBox(
    label: Label,
    text: RwSignal<String>,
    #[prop(optional)] node_ref: NodeRef<Input>,
    /// Whether a phone should show its number keys.
    #[prop(optional)]
    numeric: bool,
) -> impl IntoView {
    view! {
        <label class="text-box">
            <span>{label}</span>
            <input
                node_ref=node_ref
                type="text"
                dir=numeric.then_some("ltr")
                inputmode=numeric.then_some("numeric")
                autocomplete="off"
                autocapitalize="off"
                prop:value=move || text.get()
                on:input=move |event| text.set(event_target_value(&event))
            />
        </label>
    }
}

/// Text boxes and a button. Enter in any of them answers too.
#[component]
pub fn Ask(
    action: Label,
    #[prop(into)] on_answer: UnsyncCallback<()>,
    children: Children,
) -> impl IntoView {
    let submitted = move |event: SubmitEvent| {
        event.prevent_default();
        on_answer.run(());
    };
    view! {
        <form class="ask" on:submit=submitted>
            {children()}
            <button>{action}</button>
        </form>
    }
}

/// One of a few `options`, each a value and its label, as a row of radio buttons.
#[component]
pub fn Choice(
    legend: Label,
    options: Vec<(&'static str, Label)>,
    #[prop(into)] chosen: TextProp,
    on_choose: UnsyncCallback<&'static str>,
) -> impl IntoView {
    let option = |(value, label): (&'static str, Label)| {
        let chosen = chosen.clone();
        view! {
            <label>
                <input
                    type="radio"
                    name=legend.clone()
                    prop:checked=move || chosen.get() == value
                    on:input=move |_| on_choose.run(value)
                />
                {label}
            </label>
        }
    };
    let options = options.into_iter().map(option).collect_view();
    view! {
        <fieldset>
            <legend>{legend}</legend>
            <div class="segments">{options}</div>
        </fieldset>
    }
}

/// A drop-down menu, which speaks of its `options` by their places.
#[component]
pub fn Menu(
    label: Label,
    options: Vec<Label>,
    shown: Memo<usize>,
    on_choose: UnsyncCallback<usize>,
) -> impl IntoView {
    let option = |(place, text): (usize, Label)| view! { <option value=place>{text}</option> };
    view! {
        <select
            translate="no"
            aria-label=label
            prop:value=move || shown.get().to_string()
            on:input=move |event| on_choose.run(event_target_value(&event).parse().unwrap_or(0))
        >
            {options.into_iter().enumerate().map(option).collect_view()}
        </select>
    }
}

/// A file input that looks like a button.
#[component]
pub fn FileButton(label: Label, on_open: UnsyncCallback<File>) -> impl IntoView {
    let chosen = move |event: Event| {
        let input: HtmlInputElement = event_target(&event);
        if let Some(file) = input.files().and_then(|files| files.get(0)) {
            on_open.run(file);
        }
        // Otherwise the same file, once mended, could not be opened again.
        input.set_value("");
    };
    view! { <label class="button">{label} <input type="file" on:input=chosen /></label> }
}
