//! The lab's buttons, in four groups, each with its own fields and its own place for a refusal.

use leptos::prelude::*;

use crate::games::lab::Value;
use crate::language::Message;
use crate::model::lab;
use crate::ui::app::use_app;
use crate::ui::controls::TextBox;
use crate::ui::screen::use_screen;
use crate::ui::words::{Alert, Label, t};

/// What the buttons of a group have in common.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Purpose {
    Insert,
    Remove,
    Look,
    Reorder,
}

/// Why the latest operation was refused, and the group to say so in.
#[derive(Clone, Copy)]
struct Refusal(RwSignal<Option<(Purpose, Message)>>);

/// All the operations. `children` stand beside Quit.
#[component]
pub fn Operations(children: Children) -> impl IntoView {
    use Purpose::{Insert, Look, Remove, Reorder};
    let (app, refusal) = (use_app(), RwSignal::new(None));
    provide_context(Refusal(refusal));
    Effect::watch(move || app.edition.get(), move |_, _, _| refusal.set(None), false);
    let [value, insert_at, delete_at, get_at, first_node] =
        ["7", "2", "2", "2", "1"].map(|example| RwSignal::new(example.to_owned()));
    view! {
        <Group purpose=Insert legend=t!(lab_group_insert)>
            <TextBox label=t!(column_value) text=value />
            <div class="ends">
                <Operation purpose=Insert op="insert-front" value name=t!(lab_insert_front) short=t!(lab_front) />
                <Operation purpose=Insert op="insert-back" value name=t!(lab_insert_back) short=t!(lab_back) />
            </div>
            <TextBox label=t!(column_index) text=insert_at numeric=true />
            <Operation purpose=Insert op="insert" value number=insert_at name=t!(lab_insert_at) short=t!(lab_at_index) />
        </Group>
        <Group purpose=Remove legend=t!(lab_group_remove)>
            <TextBox label=t!(column_index) text=delete_at numeric=true />
            <Operation purpose=Remove op="delete" number=delete_at name=t!(lab_delete_at) short=t!(lab_at_index) />
            <div class="ends">
                <Operation purpose=Remove op="remove-front" name=t!(lab_remove_front) short=t!(lab_front) />
                <Operation purpose=Remove op="remove-back" name=t!(lab_remove_back) short=t!(lab_back) />
            </div>
        </Group>
        <Group purpose=Look legend=t!(lab_group_look)>
            <TextBox label=t!(column_index) text=get_at numeric=true />
            <Operation purpose=Look op="get" number=get_at name=t!(lab_get) />
            <Operation purpose=Look op="print" name=t!(lab_print) />
            <Operation purpose=Look op="empty" name=t!(lab_is_empty) />
        </Group>
        <Group purpose=Reorder legend=t!(lab_group_reorder)>
            <TextBox label=t!(lab_from_node) text=first_node numeric=true />
            <Operation purpose=Reorder op="sort" number=first_node name=t!(lab_sort) />
            <Operation purpose=Reorder op="reverse" name=t!(lab_reverse) />
        </Group>
        <div class="endings">
            <Operation purpose=Reorder op="quit" name=t!(lab_quit) />
            {children()}
        </div>
    }
}

#[component]
fn Group(purpose: Purpose, legend: Label, children: Children) -> impl IntoView {
    let Refusal(refusal) = expect_context();
    let alert = move || {
        let (_, why) = refusal.get().filter(|(of, _)| *of == purpose)?;
        Some(view! { <Alert why /> })
    };
    view! {
        <fieldset class="operations" on:input=move |_| refusal.set(None)>
            <legend>{legend}</legend>
            <div>{children()} {alert}</div>
        </fieldset>
    }
}

/// A button for what links call `op`, with the fields that it reads. Its `name` may be `short` on
/// the screen, where the group says the rest.
#[component]
fn Operation(
    purpose: Purpose,
    op: &'static str,
    name: Label,
    #[prop(optional)] short: Option<Label>,
    #[prop(optional)] value: Option<RwSignal<String>>,
    #[prop(optional)] number: Option<RwSignal<String>>,
) -> impl IntoView {
    let (app, screen, Refusal(refusal)) = (use_app(), use_screen(), expect_context());
    let run = move || {
        let value = value.map(|text| Value::parse(&text.read())).transpose()?;
        let (value, number) = (value.as_ref().map(Value::text), number.map(|text| text.get()));
        let words = Vec::from_iter([Some(op), value, number.as_deref()].into_iter().flatten());
        app.act(|session| lab::run(session, &words.join(" "), true))
    };
    let click = move |_| match run() {
        Ok(()) => screen.reveal_stage(),
        Err(why) => refusal.set(Some((purpose, why))),
    };
    let text = short.unwrap_or_else(|| name.clone());
    view! { <button aria-label=name on:click=click>{text}</button> }
}
