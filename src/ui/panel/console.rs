//! What the assignment's program prints, up to the present moment.

use std::rc::Rc;

use leptos::prelude::*;

use super::{check, prompt};
use crate::browser::clock;
use crate::browser::files::{self, Text};
use crate::limits;
use crate::play::Replay;
use crate::settings::{Key, Page};
use crate::show::{Block, Move};
use crate::ui::chores::Chore;
use crate::ui::kit::{button, effect, group, isolated, live, when};
use crate::ui::notice::Notice;
use crate::ui::state::App;
use crate::words::unfenced;

/// A block longer than this is only laid out while it is in view.
const LARGE_BLOCK: usize = 4_000;
/// Long work lets the page paint this often.
const SLICE_MILLIS: f64 = 12.0;

pub fn view(app: App) -> AnyView {
    let notice = Notice::new();
    // Counts edits, so that a transcript of an older game is dropped.
    let edition = RwSignal::new(0usize);
    effect(move || {
        app.findings.track();
        edition.set(edition.get_untracked() + 1);
        notice.clear();
    });
    let blocks = move || {
        let solved = || {
            Vec::from_iter(
                app.solved
                    .read()
                    .get("console")
                    .map(|text| Block { place: [0; 3], text: text.into() }),
            )
        };
        app.study(|show| show.console()).unwrap_or_else(solved)
    };
    // A block can hold 10,000 names, so one that is in the page already is left alone.
    let text = move || {
        edition.track();
        let block = |Block { text, .. }| {
            let class = if text.len() > LARGE_BLOCK { "large" } else { "" };
            view! { <pre class=class>{isolated(&text)}</pre> "\n" }.into_any()
        };
        view! { <For each=blocks key=|block| block.place children=block /> }.into_any()
    };
    let gather = move |deliver| {
        let text = Text::of(app.solved.read().text("console"));
        let (replay, wanted) = (Replay::default(), edition.get());
        Transcript { app, notice, edition, wanted, text, bytes: 0, reel: 0, replay, deliver }
            .gather();
    };
    let actions = vec![
        button("small", "Copy", move || gather(|text, notice| notice.copy(text, "Copied."))),
        button("small", "Download", move || {
            gather(|text, _| files::download(text.blob(), "eeny-console.txt"))
        }),
    ];
    view! {
        <div class="follows console" role="log" aria-label="Console output" aria-live="off" tabindex="0">
            <div>{live(move || vec![text()])}</div>
        </div>
        {when(move || app.page() == Page::Lab, move || prompt::view(app))}
        {group("row", actions)}
        {notice.view()}
        {when(move || app.draft.read().get(Key::Seed).is_empty(), move || check::view(app))}
    }
    .into_any()
}

/// The whole game's console text, gathered in slices.
struct Transcript {
    app: App,
    notice: Notice,
    edition: RwSignal<usize>,
    wanted: usize,
    text: Text,
    bytes: usize,
    reel: usize,
    replay: Replay,
    deliver: fn(&Text, Notice),
}

impl Transcript {
    fn gather(mut self) {
        let (Self { app, notice, .. }, until) = (&self, clock::now() + SLICE_MILLIS);
        let (app, notice) = (*app, *notice);
        if self.edition.try_get() != Some(self.wanted) {
            return;
        }
        while let Some(printout) =
            app.study(|show| show.printout(self.reel, &mut self.replay)).flatten()
        {
            let part = unfenced(printout.text());
            self.text.push(&part);
            (self.reel, self.bytes) = (self.reel + 1, self.bytes + part.len());
            if self.bytes > limits::TRANSCRIPT_BYTES {
                let megabytes = limits::TRANSCRIPT_BYTES / 1_000_000;
                notice.refuse(&format!("The whole transcript would pass {megabytes} MB."));
                return notice.offer(
                    "Download the order instead",
                    Rc::new(move || {
                        app.steer(Move::End);
                        app.have_done(Chore::DownloadResult, notice);
                    }),
                );
            }
            if clock::now() > until {
                notice.say("Gathering the text…");
                return clock::after(0.0, Box::new(|| self.gather()));
            }
        }
        notice.clear();
        (self.deliver)(&self.text, notice);
    }
}
