//! The stage: a scene as SVG, with its chips above.

use leptos::prelude::*;
use web_sys::{Element, MouseEvent};

use super::kit::{Source, change, effect, group, live, sentence};
use super::parts::{Code, Extra, Part};
use super::state::{App, Tab};
use crate::browser::{clock, screen};
use crate::scene::{Point, Scene};
use crate::words::{Grouped, unfenced};

/// Steps shorter than this neither pop nor glide, so that nothing flashes.
const QUICK_MILLIS: f32 = 170.0;

pub fn view(app: App) -> AnyView {
    let (size, scene) = (size_of("#stage"), RwSignal::new(Scene::default()));
    let mut last = None;
    effect(move || {
        let size = size.get();
        let next =
            match (app.tab.get() == Tab::Pointers).then(|| app.code(Part::Pointers)).flatten() {
                Some(Code { extra: Extra::Stage(draw), .. }) => draw(app, size),
                _ => app.ask(|show| show.scene(size)),
            };
        let mut next = next.unwrap_or_default();
        // The chips come first, so that the stage is measured with them in place.
        if size.x == 0.0 {
            next = Scene { chips: next.chips, ..Scene::default() };
        }
        let at = app.status.read().as_ref().map(|status| status.at);
        let onwards =
            std::mem::replace(&mut last, at) < at && untrack(|| app.step_millis()) >= QUICK_MILLIS;
        next.follow(&scene.read_untracked(), onwards);
        let is_new_chip = next.chips != scene.read_untracked().chips;
        scene.set(next);
        // Finding the chip forces a layout, which a short rhyme can do without.
        if is_new_chip && scene.read_untracked().chips.len() > 12 {
            clock::next_frame(Box::new(|| screen::scroll_within(".chips", ".chip.now")));
        }
    });
    let chips =
        move || scene.read().chips.iter().map(|chip| sentence(chip.class, &chip.text)).collect();
    let trail = move || scene.read().trail.iter().map(|news| sentence("chip said", news)).collect();
    let class = move || {
        String::from(if app.step_millis() < QUICK_MILLIS { "stage quick" } else { "stage" })
    };
    // Each change restyles the whole picture, so quick steps, which do not glide, share one value.
    let pace = move || format!("--step:{}ms", app.step_millis().max(QUICK_MILLIS) as usize);
    view! {
        <div class="chips" role="group" aria-label="Words" tabindex="0">{live(chips)}</div>
        <div
            id="stage"
            class=class
            tabindex="-1"
            style=pace
            on:click=move |event| { tapped(app, &event); }
        >
            {picture(scene, std::sync::Arc::new(move || description(app)))}
            {live(move || stand_in(app))}
        </div>
        {group("trail", vec![live(trail)])}
    }
    .into_any()
}

/// The size of the element that `selector` finds, once that is in the page.
pub fn size_of(selector: &'static str) -> RwSignal<Point> {
    let size = RwSignal::new(Point::default());
    effect(move || {
        if let Some(element) = screen::find(selector) {
            screen::watch_size(element.into(), Box::new(move |x, y| size.set(Point::new(x, y))));
        }
    });
    size
}

fn description(app: App) -> String {
    let place = app.status.read().as_ref().map(|status| status.label.clone());
    format!("The stage. {}", place.unwrap_or_default())
}

/// What stands on the stage when no game does.
fn stand_in(app: App) -> Vec<AnyView> {
    let text = match app.findings.read().puzzle {
        _ if app.status.read().is_some() => return Vec::new(),
        Some((circle, _)) => format!(
            "{} players are too many to watch, so this is worked out instead.",
            Grouped(circle.n)
        ),
        None => "Nothing to play yet.".into(),
    };
    vec![sentence("stand-in", &text)]
}

/// Before play begins, a tap on a player marks them away for today.
fn tapped(app: App, event: &MouseEvent) -> Option<()> {
    let sprite = event_target::<Element>(event).closest(".person").ok()??;
    let player: u64 = sprite.get_attribute("data-player")?.parse().ok()?;
    let at_start = app.status.read().as_ref()?.at_start;
    if app.page().has_names() && at_start && !app.playing.get() && !app.presenting.get() {
        let name = app.draft.read().present().players().ok()?.names.get(player as usize)?.clone();
        app.toggle_away(&name);
    }
    Some(())
}

/// `scene` as an SVG whose origin is its middle.
pub fn picture(scene: RwSignal<Scene>, label: Source<String>) -> AnyView {
    let strokes = move || {
        let scene = scene.read();
        scene
            .strokes
            .iter()
            .flat_map(|stroke| [stroke.class.clone(), stroke.path.clone()])
            .collect()
    };
    let sprites = move || {
        let mut cells = Vec::new();
        for sprite in &scene.read().sprites {
            let player = sprite.player.map(|player| player.to_string()).unwrap_or_default();
            let figure = sprite.figure.unwrap_or("#").into();
            cells.extend([
                sprite.class.clone(),
                sprite.style(),
                figure,
                sprite.text.clone(),
                player,
            ]);
        }
        cells
    };
    let stroke = |cells: &[RwSignal<String>]| {
        let [class, path] = [0, 1].map(|index| cell(cells, index));
        view! { <path class=class d=path /> }.into_any()
    };
    let sprite = |cells: &[RwSignal<String>]| {
        let [class, style, figure, text, player] = [0, 1, 2, 3, 4].map(|index| cell(cells, index));
        view! {
            <g class=class style=style data-player=player>
                <use href=figure />
                <text>{text}</text>
            </g>
        }
        .into_any()
    };
    view! {
        <svg class="picture" role="img" aria-label=move || unfenced(&label())>
            <g>{grid(Box::new(strokes), 2, stroke)} {grid(Box::new(sprites), 5, sprite)}</g>
        </svg>
    }
    .into_any()
}

fn cell(cells: &[RwSignal<String>], index: usize) -> impl Fn() -> String + Copy + use<> {
    let cell = cells[index];
    move || cell.get()
}

/// Rows of `width` strings, each string a signal. An element stays in its row from one moment to
/// the next, and only the attributes that differ are written: that is what lets CSS animate it.
/// Spare rows are left blank, which is quicker than building them again.
fn grid(
    source: Box<dyn Fn() -> Vec<String>>,
    width: usize,
    row: fn(&[RwSignal<String>]) -> AnyView,
) -> AnyView {
    let (cells, owner) =
        (RwSignal::new(Vec::<RwSignal<String>>::new()), Owner::current().unwrap_or_default());
    effect(move || {
        let mut texts = source().into_iter();
        if texts.len() > cells.read_untracked().len() {
            owner.with(|| cells.write().resize_with(texts.len(), RwSignal::default));
        }
        for &cell in &*cells.read_untracked() {
            change(cell, texts.next().unwrap_or_default());
        }
    });
    live(move || cells.read().chunks(width).map(row).collect())
}
