//! A field that keeps out a huge paste which could not play, and which would take seconds to lay out.

use leptos::html::Div;
use leptos::prelude::*;

use super::app::use_app;
use super::fields::Area;
use super::notice::{Notice, NoticeLine};
use super::words::Label;
use crate::browser::screen::reveal;
use crate::form::{Checker, Key, refusal_of_paste};
use crate::model::Session;

#[component]
pub fn GuardedArea(
    key: &'static Key,
    label: Label,
    on_type: fn(&mut Session, &str),
    /// The form's own check of this field.
    check: fn(&mut Checker<'_>),
) -> impl IntoView {
    let notice = Notice::about(use_app().edition);
    let line = NodeRef::<Div>::new();
    let refuse = move |why| {
        notice.refuse(why);
        if let Some(line) = line.get() {
            request_animation_frame(move || reveal(&line));
        }
    };
    let on_arrival = UnsyncCallback::new(move |text: String| {
        refusal_of_paste(key, &text, check).map(refuse).is_some()
    });
    view! {
        <Area key label on_type on_arrival />
        <div class="refused" node_ref=line><NoticeLine notice /></div>
    }
}
