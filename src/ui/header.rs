//! The pages, and what can be done on any of them.

use leptos::prelude::*;
use web_sys::MouseEvent;

use super::app::use_app;
use super::controls::Caption;
use super::icons;
use super::language_menu::LanguageMenu;
use super::part::{Draw, Lazy, part};
use super::screen::use_screen;
use super::voice::SoundButton;
use super::words::{t, words};
use super::{help, share};
use crate::games::Page;
use crate::language::msg;
use crate::link;

#[component]
pub fn Header() -> impl IntoView {
    view! {
        <header>
            <h1 translate="no">"Een" <span>"y"</span></h1>
            <nav aria-label=t!(games)>
                {Page::ALL.iter().map(|&page| view! { <PageLink page /> }).collect_view()}
            </nav>
            <Lazy part=part!(header_actions in screen: Draw = || Actions().into_any()) />
        </header>
    }
}

#[component]
fn Actions() -> impl IntoView {
    let screen = use_screen();
    let share = move |_| {
        let part = part!(share in extras: Draw = || share::Share().into_any());
        screen.open_dialog(msg!(share_title), move || view! { <Lazy part /> });
    };
    let help = move |_| {
        let part = part!(help in extras: Draw = || help::Help().into_any());
        screen.open_dialog(msg!(help), move || view! { <Lazy part /> });
    };
    view! {
        <div class="actions">
            <LanguageMenu />
            <button class="quiet" on:click=help><Caption figure=icons::QUERY label=t!(help) /></button>
            <SoundButton />
            <button on:click=move |_| screen.present(true)><Caption figure=icons::CORNERS label=t!(present) /></button>
            <button on:click=share><Caption figure=icons::SEND label=t!(share) /></button>
        </div>
    }
}

#[component]
fn PageLink(page: Page) -> impl IntoView {
    let app = use_app();
    let visit = move |event: MouseEvent| {
        if !(event.ctrl_key() || event.meta_key()) {
            event.prevent_default();
            app.act(|session| session.visit(page));
        }
    };
    let current = move || if app.page.get() == page { "page" } else { "false" };
    view! {
        <a href=link::bare(page) aria-current=current on:click=visit>{words(&(page.spec().title)())}</a>
    }
}
