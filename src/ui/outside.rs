//! Connects the session to time, the address bar and other tabs.

use leptos::ev;
use leptos::prelude::*;

use super::app::App;
use super::screen::Screen;
use super::voice::Voice;
use crate::browser::clock::{self, Timer};
use crate::model::Session;

pub fn connect(app: App, screen: Screen, voice: Voice) {
    window_event_listener(ev::hashchange, move |_| {
        screen.close_dialog();
        app.act(Session::open_address);
    });
    window_event_listener(ev::storage, move |_| app.act(Session::catch_up));
    // A tab that was asleep has missed other tabs' news, and perhaps a midnight.
    window_event_listener(ev::focus, move |_| app.act(Session::come_back));
    window_event_listener_untyped("visibilitychange", move |_| app.act(Session::come_back));
    window_event_listener(ev::pagehide, move |_| app.act(Session::leave));
    ring_alarms(app);
    tick_while_moving(app, voice);
}

fn ring_alarms(app: App) {
    let (alarm, rang) = (app.follow(Session::alarm), Trigger::new());
    Effect::new(move |_| {
        // A timer that rang early is set again.
        rang.track();
        alarm.get().map(|due| {
            Timer::after(due - clock::now(), move || {
                app.act(Session::wake);
                rang.notify();
            })
        })
    });
}

fn tick_while_moving(app: App, voice: Voice) {
    let frame = Trigger::new();
    let is_moving = app
        .follow(|session| session.playback.is_playing() || session.playback.dragged_to().is_some());
    Effect::new(move || {
        frame.track();
        let tick = move || {
            if app.act_unseen(|session| session.playback.tick(voice.is_speaking())) {
                app.notify();
            }
        };
        // A step is taken in the time that is left after a frame, and drawn in the next.
        let on_frame = move || {
            Timer::after(0.0, tick).detach();
            frame.notify();
        };
        if is_moving.get()
            && let Ok(request) = request_animation_frame_with_handle(on_frame)
        {
            on_cleanup(move || request.cancel());
        }
    });
}
