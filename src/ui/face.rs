//! A player's face among words.

use leptos::prelude::*;

use crate::class::Face;
use crate::draw::Sprite;

/// The face that the player called `name` has on the stage. It is only decoration, so the name
/// must stand beside it: see [`caption`](crate::draw::caption).
#[component]
pub fn FaceIcon(face: Face, name: String) -> impl IntoView {
    let sprite = Sprite::portrait(face, &name, "#smile");
    view! {
        <svg class=format!("face-icon {}", sprite.class) viewBox="-72 -84 144 144" aria-hidden="true">
            {symbols(&sprite)}
            <text>{sprite.text.clone()}</text>
        </svg>
    }
}

/// The symbols of a `sprite` that stands still.
pub fn symbols(sprite: &Sprite) -> AnyView {
    sprite.symbols().map(|href| view! { <use href=href.to_owned() /> }).collect_view().into_any()
}
