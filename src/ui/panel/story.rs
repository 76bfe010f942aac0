//! The game in friendly words, round by round.

use leptos::prelude::*;

use crate::show::{Chapter, Move, Story};
use crate::ui::kit::{button_of, change, effect, group, isolated, live, sentence};
use crate::ui::state::App;

pub fn view(app: App) -> AnyView {
    // Apart, so that a step within a round leaves the rounds before it alone.
    let chapters = RwSignal::new(Vec::<Chapter>::new());
    let lines = RwSignal::new(Vec::<String>::new());
    effect(move || {
        let story: Story = app.ask(|show| show.story()).unwrap_or_default();
        change(chapters, story.chapters);
        lines.set(story.lines);
    });
    let chapter = move |Chapter { reel, title, gist }: &Chapter| {
        let face = view! { <b>{title.clone()}</b> " " <span>{isolated(gist)}</span> };
        let reel = *reel;
        button_of("chapter", vec![face.into_any()], Box::new(move || app.steer(Move::After(reel))))
    };
    group(
        "follows",
        vec![group(
            "story",
            vec![
                live(move || chapters.read().iter().map(chapter).collect()),
                live(move || lines.read().iter().map(|line| sentence("told", line)).collect()),
            ],
        )],
    )
}
