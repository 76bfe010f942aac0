//! Code that a first game can do without. A release fetches each part when it is first wanted:
//! `scripts/split` moves whatever only a part can reach into a file of its own.

use std::pin::Pin;
use std::rc::Rc;

use leptos::prelude::*;
use leptos::reactive::graph::ToAnySource;
use leptos::task::spawn_local;

use super::unsubscribe::unsubscribe_on_cleanup;
use crate::browser::delivery::{Delivery, saves_data};

/// A value of type `T`, and all the code that it leads to.
#[derive(Clone, Copy)]
pub enum Part<T> {
    /// In the first load.
    Here(T),
    /// Fetched by this function, which gives `None` if the network fails.
    Apart(fn() -> Arrival<T>),
}

type Arrival<T> = Pin<Box<dyn Future<Output = Option<T>>>>;

impl<T: 'static> Part<T> {
    /// The value, unless the network fails.
    pub async fn arrive(self) -> Option<T> {
        match self {
            Self::Here(value) => Some(value),
            Self::Apart(fetch) => fetch().await,
        }
    }

    /// Sends for it now, since it is sure to be wanted. If that fails, nobody need know yet.
    /// Only another part may ask, so that nothing competes with the first game.
    pub fn send_ahead(self) {
        if !saves_data() {
            spawn_local(async move { drop(self.arrive().await) });
        }
    }

    /// Hands the value to `then`, however many tries that takes, unless the delivery is dropped.
    pub fn deliver(self, then: Rc<dyn Fn(T)>) -> Option<Delivery> {
        let fetch = match self {
            Self::Here(value) => {
                then(value);
                return None;
            }
            Self::Apart(fetch) => fetch,
        };
        Some(Delivery::start(Box::new(move |attempt| {
            let then = then.clone();
            spawn_local(async move {
                match fetch().await {
                    Some(value) if attempt.arrive() => then(value),
                    Some(_) => {}
                    None => attempt.fail(),
                }
            });
        })))
    }
}

/// The [`Part`] that holds a `value`. In a release it is in the file `split_<file>.wasm`, which
/// parts that are wanted together share. Each file is a request or more, so there are few.
macro_rules! part {
    ($name:ident: $type:ty = $value:expr) => {
        $crate::ui::part::part!($name in $name: $type = $value)
    };
    ($name:ident in $file:ident: $type:ty = $value:expr) => {{
        #[cfg(feature = "split")]
        let part = {
            #[leptos::wasm_split::wasm_split($file, fallible, wasm_split_path = leptos::wasm_split)]
            fn $name() -> Result<$type, leptos::wasm_split::SplitLoaderError> {
                Ok($value)
            }
            $crate::ui::part::Part::Apart(|| Box::pin(async { $name().await.ok() }))
        };
        #[cfg(not(feature = "split"))]
        let part = $crate::ui::part::Part::Apart(|| Box::pin(async { Some::<$type>($value) }));
        part
    }};
}
pub(super) use part;

/// A [`Draw`] of a `view` whose code is a part.
macro_rules! lazy {
    ($name:ident in $file:ident: $view:expr) => {
        || {
            let part = $crate::ui::part::part!($name in $file: $crate::ui::part::Draw = || $view.into_any());
            view! { <Lazy part /> }.into_any()
        }
    };
}
pub(super) use lazy;

/// Whether the first game has been drawn. Until then no other part may compete with that.
#[derive(Clone, Copy, Default)]
pub struct FirstGameReady(pub RwSignal<bool>);

/// A part that is one view.
pub type Draw = fn() -> AnyView;

/// The value of `part`, once it is here. It is fetched once the page can be played.
pub fn use_part<T: Copy + Send + Sync + 'static>(part: Part<T>) -> ReadSignal<Option<T>> {
    let FirstGameReady(is_due) = expect_context();
    let (value, set_value) = signal(None);
    let keep = move |fetched| set_value.set(Some(fetched));
    match part {
        Part::Here(here) => keep(here),
        // The effect holds the delivery, so a view that goes gives it up.
        Part::Apart(_) => {
            Effect::new(move |_| {
                unsubscribe_on_cleanup(is_due.to_any_source());
                is_due.get().then(|| part.deliver(Rc::new(keep)))
            });
        }
    }
    value
}

/// The view in `part`, once it has arrived.
#[component]
pub fn Lazy(part: Part<Draw>) -> impl IntoView {
    let draw = use_part(part);
    move || draw.get().map(untrack).into_any()
}
