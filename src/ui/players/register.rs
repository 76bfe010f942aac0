//! Who is away today.

use leptos::prelude::*;

use crate::class::Standing;
use crate::language::{Message, msg};
use crate::ui::app::{App, use_app};
use crate::ui::controls::aria;
use crate::ui::words::{Sentence, words};

const MOST_LISTED: usize = 200;

/// The place, name and standing of each player on the list who is `wanted`.
pub fn attendance(app: App, wanted: fn(&Standing) -> bool) -> Vec<(usize, String, Standing)> {
    app.draft(|draft| {
        let names = draft.roster().players().unwrap_or_default().names.into_iter().enumerate();
        let standing = |place| draft.standings.get(place).copied().unwrap_or_default();
        let everyone = names.map(|(place, name)| (place, name, standing(place)));
        everyone.filter(|(.., standing)| wanted(standing)).take(MOST_LISTED).collect()
    })
}

/// Everyone, to mark away or back.
#[component]
pub fn Register() -> impl IntoView {
    let app = use_app();
    let entry = move |(place, name, Standing { away, .. })| {
        let toggle = move |_| app.act(|session| session.set_away(place, !away));
        view! { <button class="toggle" translate="no" aria-pressed=aria(away) on:click=toggle>{words(&Message::verbatim(name))}</button> }
    };
    view! {
        <div>
            <Sentence class="hint" message=msg!(register_hint) />
            <div class="row register">{move || attendance(app, |_| true).into_iter().map(entry).collect_view()}</div>
            <Show when=move || app.draft(|draft| draft.standings.len() > MOST_LISTED)>
                <Sentence class="hint" message=msg!(faces_only_first, count = MOST_LISTED) />
            </Show>
        </div>
    }
}
