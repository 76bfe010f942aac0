//! Who has had a turn from "Pick next".

use leptos::prelude::*;

use crate::circles::Turns;
use crate::ui::kit::{button, change, effect, group, live, sentence};
use crate::ui::state::App;
use crate::words::{grouped, listed};

const MOST_NAMES: usize = 60;

pub fn view(app: App) -> AnyView {
    // The latest turn is a secret until the count reaches it.
    let secret = RwSignal::new(false);
    effect(move || change(secret, app.awaited.get() && !app.is_finished()));
    live(move || {
        app.refilled.track();
        let circle = app.circle();
        let mut been = circle.turns.been;
        if been.is_empty() {
            return Vec::new();
        }
        been.truncate(been.len() - usize::from(secret.get()));
        let here = app.draft.read_untracked().present().players().unwrap_or_default();
        let done = here.among(&been).into_iter().filter(|&done| done).count();
        let next = if done == here.count() { " The next pick starts over." } else { "" };
        let buttons = vec![
            button("small", "Undo turn", move || app.change_turns(Turns::undo)),
            button("small", "Reset turns", move || {
                app.change_turns(|turns| *turns = Turns::default())
            }),
        ];
        vec![group(
            "turns",
            vec![
                sentence(
                    "title",
                    &format!(
                        "{} of {} have had a turn.{next}",
                        grouped(done),
                        grouped(here.count())
                    ),
                ),
                sentence("hint", &listed(&been, MOST_NAMES)),
                group("row", buttons),
            ],
        )]
    })
}
