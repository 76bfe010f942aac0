//! The winning seats, by size of circle.

use leptos::html::Button;
use leptos::prelude::*;
use web_sys::{KeyboardEvent, MouseEvent};

use super::watch::use_watch;
use crate::draw::plot;
use crate::games::counting::answers;
use crate::solve::{self, Goal, Puzzle};
use crate::ui::glide::Glide;
use crate::ui::picture::{Picture, on_canvas, use_size};
use crate::ui::words::{Sentence, t, words};

/// The plot goes up to the present circle, within these bounds.
const FEWEST_POINTS: u64 = 64;
const MOST_POINTS: u64 = 256;

/// The smallest circle that has a game for `goal`.
fn fewest(goal: Goal) -> u64 {
    if let Goal::Remain(keep) = goal { keep + 1 } else { 2 }
}

/// Whether any circle on the plot would have winners.
pub fn is_plotted(puzzle: Puzzle) -> bool {
    puzzle.goal != Goal::AllOut && fewest(puzzle.goal) <= MOST_POINTS
}

#[component]
pub fn Plot(puzzle: Memo<Option<Puzzle>>) -> impl IntoView {
    let (watch, area) = (use_watch(), NodeRef::<Button>::new());
    let size = use_size(area);
    let winners = Memo::new(move |_| {
        let Some(puzzle) = puzzle.get() else { return Vec::new() };
        solve::winners(puzzle, puzzle.circle.n.clamp(FEWEST_POINTS, MOST_POINTS))
    });
    let points = move || winners.read().len().max(2);
    let pointed_at = RwSignal::new(2);
    Effect::new(move || {
        pointed_at.set(puzzle.get().map_or(2, |puzzle| puzzle.circle.n.min(MOST_POINTS)) as usize)
    });
    let chosen = move || {
        let fewest = puzzle.get().map_or(2, |puzzle| fewest(puzzle.goal));
        pointed_at.get().max(fewest as usize).min(points())
    };
    let chosen_puzzle = move || Some(puzzle.get()?.resized(chosen() as u64));

    let scene = Memo::new(move |_| match &winners.read()[..] {
        [] => Default::default(),
        winners => on_canvas(size.get(), |canvas| plot::draw(winners, chosen(), canvas)),
    });
    let reading =
        move || Some(words(&answers::winners(chosen_puzzle()?, winners.read().get(chosen() - 1)?)));
    let point_at = move |event: &MouseEvent| {
        let Some(area) = area.get().map(|area| area.get_bounding_client_rect()) else { return };
        let from_middle = f64::from(event.client_x()) - area.left() - area.width() / 2.0;
        pointed_at.set(plot::size_at(from_middle as f32, points(), size.get()));
    };
    let key = move |event: KeyboardEvent| {
        pointed_at.set(match event.key().as_str() {
            "ArrowLeft" => chosen() - 1,
            "ArrowRight" => chosen() + 1,
            "Home" => 2,
            "End" => points(),
            _ => return,
        });
        event.prevent_default();
    };
    let open = move |event: MouseEvent| {
        // A click from the keyboard has no place.
        if event.detail() > 0 {
            point_at(&event);
        }
        if let Some(puzzle) = chosen_puzzle() {
            watch.run(puzzle);
        }
    };
    let is_one_left = Memo::new(move |_| puzzle.get().is_some_and(|it| it.goal == Goal::Remain(1)));
    let label = move || if is_one_left.get() { t!(plot_label)() } else { t!(plot_label_winners)() };
    let binary = move || {
        let circle = puzzle.get()?.circle;
        let message =
            (circle.k == 2 && is_one_left.get()).then(|| answers::binary_rotation(circle.n))?;
        Some(view! { <Sentence class="binary" message /> })
    };
    view! {
        <div>
            <button class="plot" translate="no" node_ref=area on:mousemove=move |event| point_at(&event) on:keydown=key on:click=open>
                <Picture scene glide=Glide::still() label />
            </button>
            <div class="reading" translate="no" aria-live="polite">{reading}</div>
            {binary}
        </div>
    }
}
