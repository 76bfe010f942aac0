//! The stage: the game's picture, with its words above.

use leptos::html::Div;
use leptos::prelude::*;

use super::app::{App, use_app};
use super::glide::Glide;
use super::part::{Part, part, use_part};
use super::picture::{Picture, on_canvas, use_size};
use super::screen::use_screen;
use super::slots::rows;
use super::words::{Sentence, plain, t, words_now};
use crate::browser::screen::scroll_to_child;
use crate::draw::{Canvas, Chip, Headline, Scene};
use crate::language::{Message, msg};
use crate::model::{Session, Tab};
use crate::playback::Game;
use crate::text::has_right_to_left;

/// Finding a chip forces a layout, which a rhyme of up to this many can do without.
const CHIPS_IN_VIEW: usize = 12;

/// A way to draw a game.
type Painter = fn(&dyn Game, Canvas<'_>) -> Scene;

/// Its `children` follow the picture. The Result among them may be set in the middle of it.
#[component]
pub fn Stage(children: Children) -> impl IntoView {
    let (app, screen) = (use_app(), use_screen());
    let glide = Glide::of(app);
    let scene = use_scene(app, glide);
    let arena_class = move || if scene.read().headline.is_some() { "arena won" } else { "arena" };
    let lengths = move || {
        let Some(Headline { foot, room, font }) = scene.read().headline else {
            return String::new();
        };
        let [foot, width, height, font] = [foot, room.x, room.y, font].map(|px| px as i32);
        format!("--foot:{foot}px;--width:{width}px;--height:{height}px;--font:{font}px")
    };
    let label = move || {
        let place = app.position.read().as_ref().map(|position| position.label.clone());
        t!(stage_label, place = place.unwrap_or(Message::verbatim("")))()
    };
    let on_tap = UnsyncCallback::new(move |player| {
        if !screen.presenting.get()
            && let Some((place, name)) = app.act(|session| session.tap(player))
        {
            let class = app.classroom(|classroom| classroom.class().id);
            screen.notice.say(msg!(tapped_away, name));
            screen.notice.offer(msg!(undo), move || {
                screen.notice.clear();
                if app.classroom(|classroom| classroom.class().id) == class {
                    app.act(|session| session.set_away(place, false));
                }
            });
        }
    });
    view! {
        <div translate="no" class=arena_class style=lengths>
            <Chips scene />
            <div id="stage" node_ref=screen.stage class="stage" tabindex="-1">
                <Picture scene glide label on_tap />
                <div class="middle" on:click=move |_| app.act(Session::hurry) />
                <Show when=move || !app.has_game()><StandIn /></Show>
            </div>
            {children()}
        </div>
    }
}

/// The picture of the present moment, whose sprites go on from where they were.
fn use_scene(app: App, glide: Glide) -> Memo<Scene> {
    let (size, painter) = (use_size(use_screen().stage), use_painter(app));
    let last_moment = StoredValue::new(None);
    Memo::new(move |before| {
        let (size, paint) = (size.get(), painter.get());
        let berths = before.map_or(&[][..], |before: &Scene| &before.berths);
        let paint =
            |game: &dyn Game| on_canvas(size, |canvas| paint(game, Canvas { berths, ..canvas }));
        let mut scene = app.game(paint).unwrap_or_default();
        // The chips come first, so that the stage is measured with them in place.
        if size.x == 0.0 {
            scene = Scene { chips: scene.chips, ..Scene::default() };
        }
        let moment = app.position.read().as_ref().map(|position| position.at);
        let onwards = std::mem::replace(&mut *last_moment.write_value(), moment) < moment;
        if let Some(before) = before {
            scene.follow(before, onwards && untrack(|| glide.is_on()));
        }
        scene
    })
}

/// The game's own picture; or on the Pointers tab, once its code is here, nodes and arrows.
fn use_painter(app: App) -> ReadSignal<Painter> {
    let pictures: Painter = |game, canvas| game.scene(canvas);
    let (painter, set_painter) = signal(pictures);
    Effect::new(move || {
        let value = use_part(match app.tab.get() {
            Tab::Pointers => {
                part!(diagram in console: Painter = |game, canvas| game.diagram().draw(canvas))
            }
            Tab::Story | Tab::Console => Part::Here(pictures),
        });
        Effect::new(move |_| value.get().map(|paint| set_painter.set(paint)));
    });
    painter
}

#[component]
fn Chips(scene: Memo<Scene>) -> impl IntoView {
    let pane = NodeRef::<Div>::new();
    let now = Memo::new(move |_| {
        let chips = &scene.read().chips;
        chips
            .iter()
            .position(|chip| chip.class == "chip now")
            .filter(|_| chips.len() > CHIPS_IN_VIEW)
    });
    let follow = move |&now: &Option<usize>, _: Option<&_>, _: Option<()>| {
        if let Some(pane) = pane.get_untracked() {
            request_animation_frame(move || scroll_to_child(&pane, now));
        }
    };
    Effect::watch(move || now.get(), follow, false);
    // A rhyme runs its own way, whatever the page's.
    let direction = move || match scene.read().chips.first() {
        Some(first) if has_right_to_left(&plain(&first.text)) => "rtl",
        _ => "ltr",
    };
    let chip = |Chip { text, class }| view! { <p class=class>{words_now(&text)}</p> }.into_any();
    view! {
        <div class="chips" dir=direction node_ref=pane role="group" aria-label=t!(stage_words) tabindex="0">
            {rows(move || scene.read().chips.clone(), chip)}
        </div>
    }
}

/// What stands on the stage when no game does.
#[component]
fn StandIn() -> impl IntoView {
    let app = use_app();
    move || {
        let message = match app.findings(|findings| findings.puzzle) {
            Some(puzzle) => msg!(stage_too_many, count = puzzle.circle.n),
            None => msg!(stage_empty),
        };
        view! { <Sentence class="stand-in" message /> }
    }
}
