//! A scene as SVG.

use leptos::html::ElementType;
use leptos::prelude::*;
use wasm_bindgen::JsCast;

use super::glide::Glide;
use super::slots::{slots, visit};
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
    paint(Canvas { size, catalogue: &catalogue(), berths: &[] })
}

/// `scene`, with its origin in the middle. Each element keeps its place from one moment to the
/// next, and only the attributes that differ are written: that is what lets CSS animate it.
#[component]
pub fn Picture(
    scene: Memo<Scene>,
    glide: Glide,
    #[prop(into)] label: TextProp,
    /// Hears which player was tapped.
    #[prop(optional)]
    on_tap: Option<UnsyncCallback<usize>>,
) -> impl IntoView {
    let stroke = |stroke| view! { <StrokePath stroke /> }.into_any();
    let sprite = move |sprite| view! { <SpriteGroup sprite glide on_tap /> }.into_any();
    view! {
        <svg class="picture" role="img" aria-label=move || label.get().to_string()>
            <g class=move || glide.class("strokes") style=move || glide.style("")>
                {slots(move || scene.read().strokes.clone(), stroke)}
            </g>
            <g>{slots(move || scene.read().sprites.clone(), sprite)}</g>
        </svg>
    }
}

#[component]
fn StrokePath(stroke: ReadSignal<Stroke>) -> impl IntoView {
    view! { <path class=move || stroke.read().class.clone() d=move || stroke.read().path.clone() /> }
}

#[component]
fn SpriteGroup(
    sprite: ReadSignal<Sprite>,
    glide: Glide,
    on_tap: Option<UnsyncCallback<usize>>,
) -> impl IntoView {
    let tapped = move |_| {
        let player = sprite.read().player;
        if let Some((on_tap, player)) = on_tap.zip(player) {
            on_tap.run(player);
        }
    };
    // Leptos writes every attribute of what it draws again, and a symbol would be built anew.
    let shape = Memo::new(move |_| sprite.with(|it| (it.symbols().count(), !it.text.is_empty())));
    let layers = move || {
        let (symbols, has_text) = shape.get();
        let href =
            |layer| move || visit(sprite, |it| it.symbols().nth(layer).unwrap_or("#").to_owned());
        let text =
            || view! { <text>{move || visit(sprite, |it| it.text.clone())}</text> }.into_any();
        let symbols = (0..symbols).map(|layer| view! { <use href=href(layer) /> }.into_any());
        Vec::from_iter(symbols.chain(has_text.then(text))).into_any()
    };
    // A sprite takes up the glide only as it changes, or a new speed would restyle every face.
    let class = move || sprite.with(|it| untrack(|| glide.class(&it.class)));
    let style = move || sprite.with(|it| untrack(|| glide.style(&it.style())));
    view! { <g class=class style=style on:click=tapped>{layers}</g> }
}
