//! Play, step, scrub and speed.

use std::sync::Arc;

use leptos::prelude::*;

use super::kit::{button, effect, index_of, menu, when};
use super::state::{App, SPEEDS};
use crate::browser::screen;
use crate::show::{Move, Status};

pub fn view(app: App) -> AnyView {
    // The label is for ears and tooltips. The stylesheet draws an icon for each class.
    let step = |class: &'static str, label: &'static str, to: Move| {
        view! {
            <button class=class aria-label=label title=label on:click=move |_| app.steer(to) />
        }
        .into_any()
    };
    let label =
        move || app.status.read().as_ref().map(|status| status.label.clone()).unwrap_or_default();
    // The slider's end must be in place before its position, which would otherwise be cut to fit.
    effect(move || {
        let Status { position, span, .. } = app.status.get().unwrap_or_default();
        screen::place_slider(position, span);
    });
    let speeds = SPEEDS.map(|(label, _)| label);
    let speed = menu(
        "Speed",
        &speeds,
        Arc::new(move || app.speed.get()),
        Box::new(|speed| app.speed.set(speed)),
    );
    view! {
        <fieldset
            class="card transport"
            aria-label="Transport"
            disabled=move || app.status.read().is_none() || app.import.is_working()
        >
            {step("icon restart", "Restart", Move::Restart)}
            {step("icon back", "Step back", Move::Back)}
            <button class="primary play" on:click=move |_| app.play_or_pause()>
                {move || String::from(if app.playing.get() { "Pause" } else { "Play" })}
            </button>
            {step("icon forward", "Step forward", Move::Forward)}
            {step("icon skip", "Skip to end", Move::End)}
            <input
                type="range"
                aria-label="Position"
                aria-valuetext=label
                on:input=move |event| app.steer(Move::Scrub(index_of(&event)))
            />
            <span class="where">{label}</span>
            {speed}
        </fieldset>
        {when(move || app.presenting.get(), move || button("leave", "Exit", move || app.present(false)))}
    }
    .into_any()
}
