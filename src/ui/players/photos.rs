//! The open class's photos, as figures that the stage and every `FaceIcon` refer to.

use leptos::prelude::*;
use leptos::task::spawn_local;

use crate::browser::{album, keeping};
use crate::class::{Face, Id};
use crate::draw::{Sprite, photo_figure};
use crate::ui::app::{App, use_app};
use crate::ui::face::symbols;

#[component]
pub fn Photos() -> impl IntoView {
    let app = use_app();
    spawn_local(clear_away(app));
    let faces = move || {
        app.classroom(|classroom| {
            let faces = classroom.class().players.iter().map(|player| player.face);
            Vec::from_iter(faces.filter_map(|face| Some((face.photo?, face.look))))
        })
    };
    view! {
        <svg class="unseen" aria-hidden="true">
            <For each=faces key=|&face| face children=|(id, look)| view! { <Figure id look /> } />
        </svg>
    }
}

/// Until the photo is here, or if it has been lost, the player's drawn face stands in.
#[component]
fn Figure(id: Id, look: usize) -> impl IntoView {
    let (app, data) = (use_app(), RwSignal::new(None::<String>));
    Effect::new(move || {
        // An import may bring back a photo that was lost.
        app.classroom(|_| ());
        if data.read_untracked().is_none() {
            spawn_local(async move {
                let photo = album::read(vec![id]).await.and_then(|mut photos| photos.pop());
                data.try_set(photo.map(|photo| photo.data));
            });
        }
    });
    let drawn = Sprite::portrait(Face::drawn(look), "", "#smile");
    let picture = move || match data.get() {
        Some(data) => view! {
            <image href=data x="-52" y="-52" width="104" height="104" clip-path="url(#round)" />
            <circle class="line thin" r="52" />
        }
        .into_any(),
        None => symbols(&drawn),
    };
    view! { <g id=photo_figure(id)>{picture}</g> }
}

/// Removes the photos that nobody has, unless another tab is open, whose Undo might want them.
async fn clear_away(app: App) {
    if keeping::join_tabs().await {
        album::remove(|stored| app.peek(|session| session.classroom.unwanted_photos(stored))).await;
    }
}
