//! The controls that every view is made of.

use std::sync::Arc;

use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{Event, HtmlInputElement};

use crate::words::{END_ISOLATE, ISOLATE};

/// A sentence shows this many right-to-left names as elements. The rest keep their fences.
const MOST_ISOLATES: usize = 20;

/// Something to read reactively, with its closure's type erased.
pub type Source<T> = Arc<dyn Fn() -> T + Send + Sync>;

/// Runs `run` now, and again whenever what it read changes.
pub fn effect(run: impl FnMut() + 'static) {
    fn erased(run: Box<dyn FnMut()>) {
        Effect::new(run);
    }
    erased(Box::new(run));
}

/// Sets `signal`, but wakes its readers only if that is news.
pub fn change<T: PartialEq + Send + Sync + 'static>(signal: RwSignal<T>, value: T) {
    if *signal.read_untracked() != value {
        signal.set(value);
    }
}

/// A view that is drawn again whenever what it read changes.
pub fn live(draw: impl Fn() -> Vec<AnyView> + Send + 'static) -> AnyView {
    fn erased(draw: Box<dyn Fn() -> Vec<AnyView> + Send>) -> AnyView {
        (move || draw()).into_any()
    }
    erased(Box::new(draw))
}

/// A view that exists only while `wanted`, and is built afresh each time.
pub fn when(
    wanted: impl Fn() -> bool + Send + Sync + 'static,
    draw: impl Fn() -> AnyView + Send + 'static,
) -> AnyView {
    fn erased(wanted: Source<bool>, draw: Box<dyn Fn() -> AnyView + Send>) -> AnyView {
        let shown = RwSignal::new(untrack(&*wanted));
        effect(move || change(shown, wanted()));
        live(move || if shown.get() { vec![untrack(&draw)] } else { Vec::new() })
    }
    erased(Arc::new(wanted), Box::new(draw))
}

/// A `div` of `class` around `children`.
pub fn group(class: &'static str, children: Vec<AnyView>) -> AnyView {
    view! { <div class=class>{children}</div> }.into_any()
}

/// A sentence, in which a right-to-left name cannot reorder its neighbours.
pub fn sentence(class: &'static str, text: &str) -> AnyView {
    view! { <p class=class>{isolated(text)}</p> }.into_any()
}

/// Turns the fences of [`crate::words::Theirs`] into `bdi` elements, which copy as nothing.
pub fn isolated(mut text: &str) -> Vec<AnyView> {
    let mut parts = Vec::new();
    while parts.len() < 2 * MOST_ISOLATES
        && let Some((before, rest)) = text.split_once([ISOLATE])
        && let Some((name, after)) = rest.split_once([END_ISOLATE])
    {
        parts.push(String::from(before).into_any());
        parts.push(view! { <bdi>{String::from(name)}</bdi> }.into_any());
        text = after;
    }
    parts.push(String::from(text).into_any());
    parts
}

/// Why something was refused.
pub fn alert(text: &str) -> AnyView {
    view! { <p class="fault" role="alert">{isolated(text)}</p> }.into_any()
}

/// A button.
pub fn button(class: &'static str, label: &str, press: impl Fn() + 'static) -> AnyView {
    button_of(class, isolated(label), Box::new(press))
}

/// A button with more than words on it.
pub fn button_of(class: &'static str, face: Vec<AnyView>, press: Box<dyn Fn()>) -> AnyView {
    view! { <button class=class on:click=move |_| press()>{face}</button> }.into_any()
}

/// A button that stays pressed while `on`.
pub fn toggle(label: &str, on: Source<bool>, press: Box<dyn Fn()>) -> AnyView {
    view! {
        <button
            class="toggle"
            aria-pressed=move || on().to_string()
            on:click=move |_| press()
        >
            {isolated(label)}
        </button>
    }
    .into_any()
}

/// A part of a form that can be folded away. It is only built once it has been `open`.
pub fn fold(
    summary: &'static str,
    open: RwSignal<bool>,
    draw: impl Fn() -> AnyView + Send + 'static,
) -> AnyView {
    fn erased(summary: &'static str, open: RwSignal<bool>, contents: AnyView) -> AnyView {
        let toggled = move |event: Event| {
            open.set(event_target::<web_sys::Element>(&event).has_attribute("open"));
        };
        view! {
            <details open=move || open.get() on:toggle=toggled>
                <summary>{summary}</summary>
                {contents}
            </details>
        }
        .into_any()
    }
    erased(summary, open, when(move || open.get(), draw))
}

/// A one-line text box whose label stands before it. Enter submits any form that it is in.
pub fn text_box(label: impl IntoView, text: RwSignal<String>) -> AnyView {
    view! {
        <label class="text-box">
            <span>{label.into_any()}</span>
            <input
                type="text"
                autocomplete="off"
                autocapitalize="off"
                prop:value=move || text.get()
                on:input=move |event| text.set(value_of(&event))
            />
        </label>
    }
    .into_any()
}

/// A text box and a button, either of which runs `submit`.
pub fn ask(field: AnyView, action: &'static str, submit: Box<dyn Fn()>) -> AnyView {
    let submitted = move |event: web_sys::SubmitEvent| {
        event.prevent_default();
        submit();
    };
    view! {
        <form class="ask" on:submit=submitted>
            {field}
            <button>{action}</button>
        </form>
    }
    .into_any()
}

/// One of a few `options`, each a value and its label, as a row of radio buttons.
pub fn choice(
    legend: &'static str,
    options: &[(&'static str, &'static str)],
    chosen: Source<String>,
    choose: Arc<dyn Fn(&str)>,
) -> AnyView {
    let option = |&(value, label): &(&'static str, &'static str)| {
        let (chosen, choose) = (chosen.clone(), choose.clone());
        view! {
            <label>
                <input
                    type="radio"
                    name=legend
                    prop:checked=move || chosen() == value
                    on:input=move |_| choose(value)
                />
                {label}
            </label>
        }
        .into_any()
    };
    view! {
        <fieldset>
            <legend>{legend}</legend>
            {group("segments", options.iter().map(option).collect())}
        </fieldset>
    }
    .into_any()
}

/// A drop-down menu. It shows the option at index `shown`.
pub fn menu(
    label: &'static str,
    options: &[&'static str],
    shown: Source<usize>,
    pick: Box<dyn Fn(usize)>,
) -> AnyView {
    let option = |(index, &text): (usize, &&'static str)| {
        view! { <option value=index.to_string()>{text}</option> }.into_any()
    };
    view! {
        <select
            aria-label=label
            prop:value=move || shown().to_string()
            on:input=move |event| pick(index_of(&event))
        >
            {options.iter().enumerate().map(option).collect::<Vec<_>>()}
        </select>
    }
    .into_any()
}

/// A file input that looks like a button.
pub fn file_button(label: &'static str, open: Box<dyn Fn(web_sys::File)>) -> AnyView {
    let chosen = move |event: Event| {
        let input: HtmlInputElement = event_target(&event);
        if let Some(file) = input.files().and_then(|files| files.get(0)) {
            open(file);
        }
        // Otherwise the same file, once mended, could not be opened again.
        input.set_value("");
    };
    view! {
        <label class="button">
            {label}
            <input type="file" on:input=chosen />
        </label>
    }
    .into_any()
}

/// The text in the control that `event` came from.
pub fn value_of(event: &Event) -> String {
    event
        .target()
        .map(|target| target.unchecked_into::<HtmlInputElement>().value())
        .unwrap_or_default()
}

/// The position of the slider or menu that `event` came from.
pub fn index_of(event: &Event) -> usize {
    value_of(event).parse::<u64>().unwrap_or(0) as usize
}
