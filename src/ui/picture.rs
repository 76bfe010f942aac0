//! A scene as SVG.

use leptos::html::ElementType;
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{Element, MouseEvent};

use super::rows::rows;
use super::words::catalogue;
use crate::browser::screen::SizeWatch;
use crate::draw::{Canvas, Point, Scene, Sprite, Stroke};

/// Follows the size of an element. It is zero until the element is in the page.
pub fn use_size<E>(element: NodeRef<E>) -> ReadSignal<Point>
where
    E: ElementType + 'static,
    E::Output: JsCast + Clone + 'static,
{
    let (size, set_size) = signal(Point::default());
    Effect::new(move |_| {
        let watch = |element: E::Output| {
            SizeWatch::new(element.unchecked_ref(), move |size| set_size.set(size))
        };
        element.get().map(watch)
    });
    size
}

/// What `paint` makes of a stage of this `size`. It follows the reader's language.
pub fn on_canvas<T>(size: Point, paint: impl FnOnce(Canvas<'_>) -> T) -> T {
    paint(Canvas { size, catalogue: &catalogue() })
}

/// `scene`, with its origin in the middle. Each element keeps its place from one moment to the
/// next, and only the attributes that differ are written: that is what lets CSS animate it.
#[component]
pub fn Picture(
    scene: Memo<Scene>,
    #[prop(into)] label: TextProp,
    /// Hears which player was tapped.
    #[prop(optional)]
    on_tap: Option<UnsyncCallback<usize>>,
) -> impl IntoView {
    let tapped = move |event: MouseEvent| {
        let sprite = event_target::<Element>(&event).parent_element();
        let player = sprite.and_then(|sprite| sprite.get_attribute("data-player")?.parse().ok());
        if let Some((on_tap, player)) = on_tap.zip(player) {
            on_tap.run(player);
        }
    };
    view! {
        <svg class="picture" role="img" aria-label=move || label.get().to_string() on:click=tapped>
            <g>{rows(move || scene.read().strokes.clone(), stroke)}</g>
            <g>{rows(move || scene.read().sprites.clone(), sprite)}</g>
        </svg>
    }
}

fn stroke(Stroke { class, path }: Stroke) -> AnyView {
    view! { <path class=class d=path /> }.into_any()
}

fn sprite(sprite: Sprite) -> AnyView {
    let (style, player) = (sprite.style(), sprite.player.map(|player| player.to_string()));
    let layers = layers(&sprite);
    view! { <g class=sprite.class style=style data-player=player>{layers}</g> }.into_any()
}

/// The symbols of `sprite`, and its text.
pub fn layers(sprite: &Sprite) -> Vec<AnyView> {
    let symbols = sprite.symbols().map(|href| view! { <use href=href.to_owned() /> }.into_any());
    let text = Some(sprite.text.clone()).filter(|text| !text.is_empty());
    symbols.chain(text.map(|text| view! { <text>{text}</text> }.into_any())).collect()
}
