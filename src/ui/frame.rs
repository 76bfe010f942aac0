//! The frame that all pages share. `index.html` holds a still copy, shown while the wasm loads.

use leptos::prelude::*;

use super::app::{App, depend_on, use_app};
use super::awake::StayAwake;
use super::dialog::Modal;
use super::game_view::{FrameOwner, GameSlot, PresentGame};
use super::header::Header;
use super::host_news::{Host, HostNews};
use super::notice::NoticeLine;
use super::panel::Panel;
use super::part::{Draw, FirstGameReady, Lazy, part};
use super::result::ResultLines;
use super::screen::Screen;
use super::stage::Stage;
use super::transport::Transport;
use super::voice::{NoVoice, Voice};
use super::words::{Alert, Label, Sentence, t, words};
use super::{arrivals, keys, outside};
use crate::language::{Message, msg};
use crate::model::Session;

/// The whole app. It opens with word of any `trouble` that there was in starting.
#[component]
pub fn Eeny(
    session: Session,
    trouble: Option<Message>,
    /// Hears when there is a game to show, or a reason for none.
    on_ready: UnsyncCallback<()>,
) -> impl IntoView {
    let (app, screen) = (App::new(session), Screen::new());
    trouble.into_iter().for_each(|why| screen.notice.refuse(why));
    let voice = Voice::off();
    provide_context(voice);
    provide_context(FirstGameReady::default());
    provide_context(app);
    provide_context(screen);
    provide_context(Host::watch(app, screen));
    provide_context(PresentGame::default());
    provide_context(FrameOwner(Owner::current().unwrap_or_default()));
    outside::connect(app, screen, voice);
    keys::listen(app, screen);
    arrivals::fetch_games(app);
    arrivals::fetch_whole_catalogue();
    arrivals::await_first_game(on_ready);

    let unplayed = app.follow(|session| session.playback.worked_out().is_some());
    let embedded = app.follow(|session| session.view().is_embedded);
    let begun = app.follow(|session| session.playback.has_begun());
    let replayed = app.follow(|session| session.editor.draft().replay);
    let has_had_dialog = Memo::new(move |had| had == Some(&true) || screen.dialog.read().is_some());
    let class = move || {
        let states = [
            ("frame", true),
            (app.page.get().spec().path, true),
            ("finished", app.finished.get() || unplayed.get()),
            ("begun", begun.get()),
            ("replayed", replayed.get()),
            ("unplayed", unplayed.get()),
            ("folded", screen.panel_folded.get()),
            ("embedded", embedded.get()),
            ("presenting", screen.presenting.get()),
        ];
        Vec::from_iter(states.into_iter().filter_map(|(class, on)| on.then_some(class))).join(" ")
    };
    view! {
        <div class=class>
            <HostNews />
            <Header />
            <main>
                <div class="show" node_ref=screen.show>
                    <LinkFault />
                    <GameSlot view=|game| game.heading />
                    <Stage>
                        <ResultLines />
                        <Lazy part=part!(stage_news in screen: Draw = || StageNews().into_any()) />
                    </Stage>
                    <div class="afterwards"><GameSlot view=|game| game.actions /></div>
                    <Transport />
                </div>
                <div class="card settings">
                    <GameSlot view=|game| game.form />
                </div>
                <div class="card panel">
                    <Lazy part=part!(side_panel in screen: Draw = || Panel().into_any()) />
                </div>
                <GameSlot view=|game| game.footer />
            </main>
            <Show when=move || has_had_dialog.get()>
                <Lazy part=part!(modal in sequel: Draw = || Modal().into_any()) />
            </Show>
            <Show when=move || screen.presenting.get()>
                <Lazy part={part!(stay_awake in extras: Draw = || StayAwake().into_any())} />
            </Show>
        </div>
    }
}

/// Why a link cannot be played, or else what there is to know about it.
#[component]
fn LinkFault() -> impl IntoView {
    let app = use_app();
    let has_warning = app.follow(Session::has_warning);
    move || match app.findings(|findings| findings.link_fault.clone()) {
        Some(why) => {
            banner(view! { <Alert why /> }.into_any(), t!(start_afresh), Session::start_afresh)
        }
        None if has_warning.get() => {
            view! { <Lazy part=part!(link_warning in sequel: Draw = warning) /> }.into_any()
        }
        None => ().into_any(),
    }
}

fn warning() -> AnyView {
    let app = use_app();
    let warning = app.follow(Session::warning);
    let shown = move |why| {
        // A game that lacks some players is an error. A key that was passed over is only news.
        let message = match app.peek(|session| session.view().is_cut) {
            true => view! { <Alert why /> }.into_any(),
            false => view! { <p class="warning" role="status" translate="no">{words(&why)}</p> }
                .into_any(),
        };
        banner(message, t!(dismiss), Session::dismiss_warning)
    };
    (move || warning.get().map(shown)).into_any()
}

/// A message, and the one way to be rid of it.
fn banner(message: AnyView, label: Label, act: fn(&mut Session)) -> AnyView {
    let app = use_app();
    view! {
        <div class="banner">
            {message}
            <button class="small" on:click=move |_| app.act(act)>{label}</button>
        </div>
    }
    .into_any()
}

/// What there is to say about the draw, over the stage so that it moves nothing.
#[component]
fn StageNews() -> impl IntoView {
    let (app, notice) = (use_app(), expect_context::<Screen>().notice);
    let refusal = app.follow(|session| session.refusal().cloned());
    Effect::new(move |before: Option<()>| {
        match refusal.get() {
            Some(why) => notice.refuse(why),
            None if before.is_some() => notice.clear(),
            None => {}
        }
        depend_on(app.playing);
        depend_on(app.page);
    });
    view! {
        <Show when=move || app.has_game() && app.draft(|draft| draft.replay)>
            <Sentence class="replay" message=msg!(replay) />
        </Show>
        <NoticeLine notice />
        <NoVoice />
    }
}
