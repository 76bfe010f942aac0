//! "Where should I stand?": questions for the solver, and a plot.

use std::rc::Rc;
use std::sync::Arc;

use leptos::prelude::*;
use web_sys::{Element, KeyboardEvent, MouseEvent};

use super::kit::{ask, button, effect, group, live, sentence, text_box, when};
use super::notice::Notice;
use super::stage;
use super::state::App;
use crate::browser::{clock, files, screen};
use crate::direction::Direction;
use crate::errands::Job;
use crate::limits;
use crate::scene::{Scene, plot};
use crate::settings::{Draft, Key, Page, number};
use crate::solve::{self, Circle};
use crate::tell::answers;
use crate::words::Grouped;

/// The plot goes up to the present circle, within these bounds.
const FEWEST_POINTS: u64 = 64;
const MOST_POINTS: u64 = 256;

pub fn view(app: App) -> AnyView {
    let questions = vec![
        question(app, Job::WinningCount, "Seat to save", "Make this seat win"),
        question(app, Job::Leaver, "Round", "Who leaves then?"),
        question(app, Job::RoundOf, "Seat", "When does it leave?"),
        last_ten_and_order(app),
    ];
    let plot = when(move || circle(app).is_some(), move || chart(app));
    group("puzzle-parts", vec![group("questions", questions), plot])
}

fn circle(app: App) -> Option<Circle> {
    app.findings.read().puzzle.map(|(circle, _)| circle)
}

/// A place for an answer, which is dropped, finished or not, when the circle changes.
fn answer_place(app: App) -> Notice {
    let notice = Notice::new();
    effect(move || {
        app.findings.track();
        notice.clear();
    });
    notice
}

/// Asks the solver, if the circle has at most `largest` players.
fn send(app: App, notice: Notice, job: Job, asked: u64, largest: u64) {
    let Some((circle, keep)) = app.findings.read().puzzle else { return };
    if circle.n > largest {
        return notice.refuse(&format!("That works for up to {} players.", Grouped(largest)));
    }
    notice.send(
        &job.about(circle, keep, asked),
        Box::new(move |answer, file| {
            notice.say(answer.text("text"));
            if job != Job::LastTen {
                clock::next_frame(Box::new(|| screen::reveal(".questions")));
            }
            if let Some(k) = answer.number("k") {
                notice.offer("Watch it", Rc::new(move || watch(app, Circle { k, ..circle })));
            }
            if job == Job::Order {
                files::download(file, "eeny-order.txt");
            }
        }),
    );
}

fn question(app: App, job: Job, label: &'static str, action: &'static str) -> AnyView {
    let (text, notice) = (RwSignal::new(String::new()), answer_place(app));
    let submit = move || {
        let Some((circle, keep)) = app.findings.read().puzzle else { return };
        let (subject, most) = if job == Job::Leaver {
            ("The round", circle.n - keep)
        } else {
            ("The seat", circle.n)
        };
        let largest = if job == Job::WinningCount { limits::SEAT_SEARCH } else { limits::HUGE };
        match number::within(&text.get(), subject, 1, most) {
            Ok(asked) => send(app, notice, job, asked, largest),
            Err(why) => notice.refuse(&why),
        }
    };
    effect(move || {
        text.track();
        notice.clear();
    });
    group("", vec![ask(text_box(label, text), action, Box::new(submit)), notice.view()])
}

fn last_ten_and_order(app: App) -> AnyView {
    let [last, order] = [Notice::new(), answer_place(app)];
    // With no game to watch, there is no ending to give away.
    effect(move || {
        last.clear();
        if app.solved.read().get("text").is_some() {
            untrack(|| send(app, last, Job::LastTen, 1, limits::HUGE));
        }
    });
    let buttons = vec![
        button("", "Show the last ten", move || send(app, last, Job::LastTen, 1, limits::HUGE)),
        button("", "Download the whole order", move || {
            send(app, order, Job::Order, 1, limits::WHOLE_ORDER)
        }),
    ];
    group("", vec![group("row", buttons), last.view(), order.view()])
}

/// Opens `circle` on the Josephus page, and plays it.
fn watch(app: App, circle: Circle) {
    let mut draft = Draft::new(Page::Josephus);
    for (key, number) in [(Key::N, circle.n), (Key::K, circle.k), (Key::Start, circle.start)] {
        draft.set(key, &number.to_string());
    }
    if circle.direction == Direction::Anticlockwise {
        draft.set(Key::Dir, "ccw");
    }
    app.go_to(draft);
    app.play();
    screen::focus("#stage");
}

fn chart(app: App) -> AnyView {
    let (chosen, size) = (RwSignal::new(0usize), stage::size_of(".plot"));
    let (scene, reading) = (RwSignal::new(Scene::default()), RwSignal::new(String::new()));
    let points =
        move || circle(app).map_or(0, |circle| circle.n).clamp(FEWEST_POINTS, MOST_POINTS) as usize;
    effect(move || chosen.set(circle(app).map_or(2, |circle| circle.n.min(MOST_POINTS)) as usize));
    effect(move || {
        let Some(Circle { k, start, direction, .. }) = circle(app) else { return };
        let survivors: Vec<u64> = solve::survivors(points() as u64, k, start, direction).collect();
        let n = chosen.get().clamp(2, points());
        scene.set(plot::draw(&survivors, n, size.get()));
        reading.set(format!("With {n} players, seat {} is the last one left.", survivors[n - 1]));
    });
    let point_at = move |event: &MouseEvent| {
        let Some(area) = event_target::<Element>(event).closest(".plot").ok().flatten() else {
            return;
        };
        let area = area.get_bounding_client_rect();
        let from_middle = f64::from(event.client_x()) - area.left() - area.width() / 2.0;
        chosen.set(plot::size_at(from_middle as f32, points(), size.get()));
    };
    let key = move |event: KeyboardEvent| {
        let n = match event.key().as_str() {
            "ArrowLeft" => chosen.get() - 1,
            "ArrowRight" => chosen.get() + 1,
            "Home" => 2,
            "End" => points(),
            _ => return,
        };
        event.prevent_default();
        chosen.set(n.clamp(2, points()));
    };
    let open = move |event: MouseEvent| {
        // A click from the keyboard has no place.
        if event.detail() > 0 {
            point_at(&event);
        }
        if let Some(circle) = circle(app) {
            let n = chosen.get() as u64;
            watch(app, Circle { n, start: (circle.start - 1) % n + 1, ..circle });
        }
    };
    let binary = move || {
        let rotation = circle(app)
            .filter(|circle| circle.k == 2)
            .map(|circle| answers::binary_rotation(circle.n));
        rotation.iter().map(|text| sentence("binary", text)).collect()
    };
    let label = Arc::new(|| {
        "The last seat left, by size of circle. Arrow keys choose one, and Enter opens it.".into()
    });
    view! {
        <div>
            <button class="plot" on:mousemove=move |event| point_at(&event) on:keydown=key on:click=open>
                {stage::picture(scene, label)}
            </button>
            <div class="reading" aria-live="polite">{move || reading.get()}</div>
            {live(binary)}
        </div>
    }
    .into_any()
}
