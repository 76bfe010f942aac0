//! Time. Nothing here repeats by itself, so a paused page is idle.

use js_sys::Date;

use super::{callback, window};

/// Milliseconds since the page opened.
pub fn now() -> f64 {
    window().performance().map_or(0.0, |performance| performance.now())
}

/// The day, counted from 1970 in local time.
pub fn today() -> u64 {
    let date = Date::new_0();
    ((date.get_time() / 60_000.0 - date.get_timezone_offset()) / (24.0 * 60.0)) as u64
}

/// Calls `then` once, after `millis`.
pub fn after(millis: f64, then: Box<dyn FnOnce()>) {
    let _ =
        window().set_timeout_with_callback_and_timeout_and_arguments_0(&once(then), millis as i32);
}

/// Calls `then` once, before the next frame is painted.
pub fn next_frame(then: Box<dyn FnOnce()>) {
    let _ = window().request_animation_frame(&once(then));
}

fn once(then: Box<dyn FnOnce()>) -> js_sys::Function {
    let mut then = Some(then);
    callback(Box::new(move |_| {
        if let Some(then) = then.take() {
            then();
        }
    }))
}
