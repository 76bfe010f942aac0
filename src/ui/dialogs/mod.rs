//! The page's one modal dialog, and what can be in it.

mod circles;
mod share;

use leptos::prelude::*;

use super::kit::{button, button_of, effect, group, sentence, when};
use super::state::{App, Dialog};
use crate::browser::screen;
use crate::record::Record;
use crate::words::{counted, listed};

pub fn view(app: App) -> AnyView {
    effect(|| screen::show_dialog(true));
    // Closing it, rather than only removing it, gives the focus back.
    on_cleanup(|| screen::show_dialog(false));
    let title = move || {
        String::from(match *app.dialog.read() {
            Dialog::None | Dialog::Share => "Send this game",
            Dialog::Circles => "Your circles",
            Dialog::Chooser(_) => "Where are the names?",
        })
    };
    view! {
        <dialog aria-labelledby="dialog-title" on:close=move |_: web_sys::Event| app.dialog.set(Dialog::None)>
            <h2 id="dialog-title">{title}</h2>
            {button("small close", "Close", move || app.dialog.set(Dialog::None))}
            {when(move || *app.dialog.read() == Dialog::Share, move || share::view(app))}
            {when(move || *app.dialog.read() == Dialog::Circles, move || circles::view(app))}
            {when(move || matches!(*app.dialog.read(), Dialog::Chooser(_)), move || chooser(app))}
        </dialog>
    }
    .into_any()
}

fn chooser(app: App) -> AnyView {
    let Dialog::Chooser(choices) = app.dialog.get() else { return ().into_any() };
    let option = |choice: Record| {
        let names = choice.all("p");
        let preview = listed(&names, 4);
        let face = vec![
            sentence("title", choice.text("label")),
            sentence("hint", &format!("{}: {preview}", counted(names.len(), "name"))),
        ];
        button_of(
            "option",
            face,
            Box::new(move || {
                app.dialog.set(Dialog::None);
                super::chores::take_reading(
                    app,
                    &choice,
                    choice.text("before"),
                    choice.text("after"),
                );
            }),
        )
    };
    group("form", choices.into_iter().map(option).collect())
}
