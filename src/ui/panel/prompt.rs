//! The lab's prompt, which drives the same list as its buttons.

use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{HtmlInputElement, KeyboardEvent};

use crate::browser::screen;
use crate::settings::Key;
use crate::tell::prompt::{Prompt, Reply};
use crate::ui::kit::{ask, text_box};
use crate::ui::notice::Notice;
use crate::ui::state::App;

pub fn view(app: App) -> AnyView {
    let (prompt, line, notice) =
        (RwSignal::new(Prompt::Menu), RwSignal::new(String::new()), Notice::new());
    // The program starts over after `q`, and has not started while there is nothing at all.
    let can_begin = move || {
        let draft = app.draft.read();
        match draft.ops.last() {
            Some(last) => last == "quit" && app.is_finished(),
            None => draft.get(Key::Values).trim().is_empty(),
        }
    };
    let answer = move || {
        let (mut next, mut news) = (Prompt::Menu, String::new());
        match prompt.get().answer(&line.get(), app.lab_len(), can_begin())? {
            Reply::Ask(question) => next = question,
            Reply::Run(op) => news = app.run(&op, false)?,
            Reply::Load(values) => app.start_run(Some(&values), Vec::new()),
        }
        prompt.set(next);
        Ok::<_, String>(news)
    };
    let submit = move || match answer() {
        Ok(news) => {
            notice.say(&news);
            line.set(String::new());
        }
        Err(why) => {
            notice.refuse(&why);
            // Selected rather than cleared: it can be mended, or typed over.
            if let Some(field) = screen::find(".prompt input") {
                field.unchecked_into::<HtmlInputElement>().select();
            }
        }
    };
    let give_up = move |event: KeyboardEvent| {
        if event.key() == "Escape" {
            prompt.set(Prompt::Menu);
            notice.clear();
        }
    };
    let field = text_box(move || String::from(prompt.get().question(can_begin())), line);
    view! {
        <div class="prompt" on:keydown=give_up>
            {ask(field, "Enter", Box::new(submit))}
            {notice.view()}
        </div>
    }
    .into_any()
}
