//! The tabs, and the pane that each opens.

use leptos::html::Button;
use leptos::prelude::*;
use web_sys::KeyboardEvent;

use super::pasted::Pasted;
use super::story::Story;
use super::{console, pointers};
use crate::model::Tab;
use crate::ui::app::use_app;
use crate::ui::controls::aria;
use crate::ui::later_styles::STYLES;
use crate::ui::part::{Draw, Lazy, part};
use crate::ui::screen::use_screen;
use crate::ui::words::{Label, catalogue, t};

const TABS: [Tab; 3] = [Tab::Story, Tab::Console, Tab::Pointers];

#[component]
pub fn Panel() -> impl IntoView {
    let app = use_app();
    provide_context(Pasted::new());
    let folded = use_screen().panel_folded;
    let fold_label = move || if folded.get() { t!(panel_show) } else { t!(panel_hide) };
    let buttons = TABS.map(|_| NodeRef::<Button>::new());
    let open = move |tab| app.act(|session| session.playback.open_tab(tab));
    let key = move |event: KeyboardEvent| {
        let (place, last) = (app.tab.get() as usize, TABS.len() - 1);
        let onwards = if catalogue().is_right_to_left() { "ArrowLeft" } else { "ArrowRight" };
        let place = match event.key().as_str() {
            key if key == onwards => (place + 1) % TABS.len(),
            "ArrowLeft" | "ArrowRight" => place.checked_sub(1).unwrap_or(last),
            "Home" => 0,
            "End" => last,
            _ => return,
        };
        event.prevent_default();
        open(TABS[place]);
        buttons[place].get().map(|button| button.focus());
    };
    let button = |tab: Tab| {
        let is_open = move || app.tab.get() == tab;
        view! {
            <button
                node_ref=buttons[tab as usize]
                role="tab"
                aria-selected=move || aria(is_open())
                tabindex=move || if is_open() { "0" } else { "-1" }
                on:click=move |_| open(tab)
            >
                {title(tab)}
            </button>
        }
    };
    view! {
        <style>{STYLES}</style>
            <div class="tabs">
                <div class="segments" role="tablist" on:keydown=key>{TABS.map(button)}</div>
                <button class="icon fold" aria-label=fold_label title=fold_label on:click=move |_| folded.set(!folded.get()) />
            </div>
            <div role="tabpanel" tabindex="0" aria-label=move || title(app.tab.get())>
                {move || pane(app.tab.get())}
            </div>
    }
}

fn title(tab: Tab) -> Label {
    match tab {
        Tab::Story => t!(tab_story),
        Tab::Console => t!(tab_console),
        Tab::Pointers => t!(tab_pointers),
    }
}

fn pane(tab: Tab) -> AnyView {
    let part = match tab {
        Tab::Story => return Story().into_any(),
        Tab::Console => part!(console_tab in console: Draw = || console::Console().into_any()),
        Tab::Pointers => part!(pointers_tab in console: Draw = || pointers::Pointers().into_any()),
    };
    view! { <Lazy part /> }.into_any()
}
