//! How long a change to the picture has to glide, as `motion.css` is told it.

use leptos::prelude::*;

use super::app::App;

/// Steps shorter than this neither pop nor glide, so that nothing flashes.
const QUICK_MILLIS: f32 = 170.0;

/// How many milliseconds the present step lasts, or 0 if it is quick.
#[derive(Clone, Copy)]
pub struct Glide(Memo<usize>);

impl Glide {
    pub fn of(app: App) -> Self {
        Self(app.follow(|session| match session.playback.step_millis() {
            ..QUICK_MILLIS => 0,
            millis => millis as usize,
        }))
    }

    /// For a picture that is not played.
    pub fn still() -> Self {
        Self(Memo::new(|_| 0))
    }

    pub fn is_on(self) -> bool {
        self.0.get() > 0
    }

    /// An element's own `classes`, and the glide's.
    pub fn class(self, classes: &str) -> String {
        [classes, if self.is_on() { " glides" } else { "" }].concat()
    }

    /// An element's own `style`, and the glide's.
    pub fn style(self, style: &str) -> String {
        format!("--step:{}ms;{style}", self.0.get())
    }
}
