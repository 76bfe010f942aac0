//! Where messages become text. Whatever shows one follows the reader's language.

use std::rc::Rc;
use std::sync::Arc;

use leptos::prelude::*;
use leptos::reactive::graph::ToAnySource;

use super::unsubscribe::unsubscribe_on_cleanup;
use crate::browser::language;
use crate::language::{Catalogue, Message};
use crate::text::{END_ISOLATE, ISOLATE, unfenced};

/// A sentence shows this many names as elements. The rest keep their fences.
const MOST_ISOLATES: usize = 20;

thread_local! {
    // Not a context, since event handlers and finished tasks have none.
    static CATALOGUE: ArcRwSignal<Rc<Catalogue>> = ArcRwSignal::new(Rc::new(Catalogue::english()));
}

/// Follows the reader's language.
pub fn catalogue() -> Rc<Catalogue> {
    CATALOGUE.with(|catalogue| {
        unsubscribe_on_cleanup(catalogue.to_any_source());
        Rc::clone(&catalogue.read())
    })
}

/// Puts the whole page into this language.
pub fn speak(catalogue: Catalogue) {
    language::adopt(&catalogue);
    CATALOGUE.with(|spoken| spoken.set(Rc::new(catalogue)));
}

/// `message` as text for a voice, a file or the clipboard.
pub fn plain(message: &Message) -> String {
    unfenced(&catalogue().text(message))
}

/// Text for an element or an attribute.
pub type Label = Arc<dyn Fn() -> String + Send + Sync>;

pub fn label(message: Message) -> Label {
    Arc::new(move || catalogue().text(&message))
}

/// A label that no language changes, such as a name.
pub fn verbatim(text: String) -> Label {
    label(Message::verbatim(text))
}

/// The [`Label`] of a message of the catalogue, named as for [`msg!`](crate::msg).
macro_rules! t {
    ($($message:tt)*) => {
        $crate::ui::words::label($crate::msg!($($message)*))
    };
}
pub(super) use t;

/// `message` for the page, where a name cannot reorder its neighbours.
pub fn words(message: &Message) -> AnyView {
    let message = message.clone();
    (move || words_now(&message)).into_any()
}

/// The same, for a view that is itself drawn again when the language changes.
pub fn words_now(message: &Message) -> AnyView {
    isolated(&catalogue().text(message))
}

/// Turns the fences of [`Isolated`](crate::text::Isolated) into `bdi` elements, which copy as nothing.
pub fn isolated(mut text: &str) -> AnyView {
    let mut parts = Vec::new();
    while parts.len() < 2 * MOST_ISOLATES
        && let Some((before, rest)) = text.split_once(ISOLATE)
        && let Some((name, after)) = rest.split_once(END_ISOLATE)
    {
        parts.push(before.to_owned().into_any());
        parts.push(view! { <bdi>{name.to_owned()}</bdi> }.into_any());
        text = after;
    }
    if parts.is_empty() {
        return text.to_owned().into_any();
    }
    parts.push(text.to_owned().into_any());
    parts.into_any()
}

/// A paragraph that may hold names, or change. A browser's translator would garble the one, and
/// replace the very text nodes that the other updates.
#[component]
pub fn Sentence(message: Message, #[prop(optional)] class: &'static str) -> impl IntoView {
    view! { <p class=class translate="no">{words(&message)}</p> }
}

/// Why something was refused.
#[component]
pub fn Alert(why: Message) -> impl IntoView {
    view! { <p class="fault" role="alert" translate="no">{words(&why)}</p> }
}
