//! Turns: which rota is in use, and who has been.

use leptos::prelude::*;

use crate::language::{Argument, Message, msg};
use crate::limits;
use crate::model::Session;
use crate::ui::app::use_app;
use crate::ui::controls::aria;
use crate::ui::notice::{Notice, NoticeLine};
use crate::ui::words::{Sentence, t, words};

const MOST_NAMES: usize = 60;

/// How far round the turns have got, for under the stage.
#[component]
pub fn TurnTally() -> impl IntoView {
    let app = use_app();
    let tally = app.follow(|session| {
        let (done, count) = session.turn_count();
        let tally = msg!(turns_tally, done, count);
        Some(if done == count { tally.then(msg!(turns_start_over)) } else { tally })
    });
    let has_none = move || app.classroom(|classroom| classroom.class().rota.been.is_empty());
    // Both are there before the first turn, so that a draw does not resize the ring.
    view! {
        <p class="turn-tally" translate="no">{move || tally.read().as_ref().map(words)}</p>
        <button class="small" disabled=has_none on:click=move |_| app.act(Session::undo_turn)>{t!(turns_undo)}</button>
    }
}

/// The rotas, and who has been in the one that is in use.
#[component]
pub fn Rotas() -> impl IntoView {
    let app = use_app();
    let in_use = app.follow(|session| session.classroom.class().rota.clone());
    let notice = Notice::new();
    let been = app.follow(|session| {
        let names = session.classroom.class().labels(session.turns());
        (!names.is_empty()).then(|| Message::verbatim(Argument::some_of(&names, MOST_NAMES)))
    });
    let rename = move |event| {
        let name = event_target_value(&event);
        app.act(|session| session.change_class(|class| class.rota.name.clone_from(&name)));
    };
    let add = move |_| {
        notice.clear();
        app.act(Session::add_rota);
    };
    let delete = move |_| {
        let (class_id, rota, titles) = app.classroom(|classroom| {
            let class = classroom.class();
            (class.id, class.rota.clone(), class.rota_titles())
        });
        let Some((_, title)) = titles.into_iter().find(|(id, _)| *id == rota.id) else { return };
        app.act(|session| session.change_class(|class| class.delete_rota(rota.id)));
        notice.say(msg!(classes_deleted, title));
        notice.offer(msg!(undo), move || {
            notice.clear();
            app.act(|session| {
                session.open_class(class_id);
                session.change_class(|class| {
                    class.use_rota(rota.id);
                    class.rota = rota.clone();
                });
            });
        });
    };
    let has_others = move || app.classroom(|classroom| !classroom.class().other_rotas.is_empty());
    let was_reset = move || in_use.with(|rota| rota.been.is_empty() && !rota.earlier.is_empty());
    view! {
        <div class="turns">
            <Show when=has_others><RotaChoice /></Show>
            <label class="text-box">
                <span>{t!(rota_name)}</span>
                <input
                    type="text"
                    autocomplete="off"
                    maxlength=limits::NAME_CHARS.to_string()
                    placeholder=t!(rota_example)
                    prop:value=move || in_use.read().name.clone()
                    on:input=rename
                />
            </label>
            {move || been.get().map(|message| view! { <Sentence class="hint" message /> })}
            <div class="row">
                <Show when=move || !in_use.read().been.is_empty()>
                    <button class="small" on:click=move |_| app.act(Session::reset_turns)>{t!(turns_reset)}</button>
                </Show>
                <button class="small" on:click=add>{t!(rota_new)}</button>
                <Show when=has_others><button class="small" on:click=delete>{t!(rota_delete)}</button></Show>
            </div>
            <Show when=was_reset>
                <div class="notice">
                    <Sentence class="news" message=msg!(turns_were_reset) />
                    <button class="small" on:click=move |_| app.act(Session::undo_turn)>{t!(undo)}</button>
                </div>
            </Show>
            <NoticeLine notice />
        </div>
    }
}

#[component]
fn RotaChoice() -> impl IntoView {
    let app = use_app();
    let buttons = move || {
        let (in_use, rotas) = app.classroom(|classroom| {
            let class = classroom.class();
            (class.rota.id, class.rota_titles())
        });
        let button = |(id, title)| {
            let choose =
                move |_| app.act(|session| session.change_class(|class| class.use_rota(id)));
            view! { <button class="small toggle" translate="no" aria-pressed=aria(id == in_use) on:click=choose>{words(&title)}</button> }
        };
        rotas.into_iter().map(button).collect_view()
    };
    view! { <div class="row" role="group" aria-label=t!(rotas)>{buttons}</div> }
}
