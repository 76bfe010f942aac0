//! The code that a first game can do without. A release fetches each part when it is first wanted:
//! `scripts/split` moves whatever only a part can reach into a file of its own.

use leptos::prelude::*;
#[cfg(feature = "split")]
use leptos::wasm_split::{SplitLoaderError, wasm_split};

use super::chores::{self, Chore};
use super::kit::{alert, button, group, when};
use super::notice::Notice;
use super::state::{App, State};
use super::{dialogs, forms, panel, puzzle};
use crate::browser::worker::NOT_LOADED;
use crate::scene::{Point, Scene};
use crate::settings::Page;
use crate::show::{self, Stager};

/// A part that can be asked for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    Josephus,
    Goose,
    Lab,
    Puzzle,
    Console,
    Pointers,
    Dialogs,
    Register,
    Chores,
    Voice,
}

impl Part {
    /// The part that holds the form and the game of `page`. The rhyme page is always here.
    pub fn of(page: Page) -> Option<Self> {
        [None, Some(Self::Josephus), Some(Self::Goose), Some(Self::Lab)][page as usize]
    }
}

/// The ways into a part, once it is here.
#[derive(Clone, Copy)]
pub struct Code {
    pub view: fn(App) -> AnyView,
    pub extra: Extra,
}

/// What a part has besides its view.
#[derive(Clone, Copy)]
pub enum Extra {
    Nothing,
    /// The part is a page.
    Game(Stager),
    Voice(fn(&State, bool, f32)),
    Chores(fn(App, Notice, Chore)),
    /// Draws the stage in its own way.
    Stage(fn(App, Point) -> Option<Scene>),
}

/// The view of `part`, once it has arrived.
pub fn view(app: App, part: Part) -> AnyView {
    let arrived =
        move || app.code(part).map(|code| (code.view)(app)).unwrap_or_else(|| ().into_any());
    let failed = move || {
        group(
            "banner",
            vec![alert(NOT_LOADED), button("small", "Try again", move || app.send_for(part))],
        )
    };
    group(
        "part",
        vec![
            when(move || app.code(part).is_some(), arrived),
            when(move || app.has_failed(part), failed),
        ],
    )
}

/// Declares [`fetch`], and for each part the function at which the wasm is cut.
macro_rules! parts {
    ($($part:ident in $entry:ident: $view:expr, $extra:expr;)*) => {
        $(
            #[cfg(feature = "split")]
            #[wasm_split($entry, fallible, wasm_split_path = leptos::wasm_split)]
            fn $entry() -> Result<Code, SplitLoaderError> {
                Ok(Code { view: $view, extra: $extra })
            }
        )*

        /// The code of `part`, unless the network fails.
        pub async fn fetch(part: Part) -> Option<Code> {
            match part {
                $(
                    #[cfg(feature = "split")]
                    Part::$part => $entry().await.ok(),
                    #[cfg(not(feature = "split"))]
                    Part::$part => Some(Code { view: $view, extra: $extra }),
                )*
            }
        }
    };
}

parts! {
    Josephus in josephus: forms::josephus, Extra::Game(show::josephus);
    Goose in goose: forms::goose, Extra::Game(show::goose);
    Lab in lab: forms::lab::view, Extra::Game(show::lab);
    Puzzle in puzzle: puzzle::view, Extra::Nothing;
    Console in console: panel::console::view, Extra::Nothing;
    Pointers in pointers: panel::pointers::view, Extra::Stage(panel::pointers::scene);
    Dialogs in dialogs: dialogs::view, Extra::Nothing;
    Register in register: forms::players::register, Extra::Nothing;
    Voice in voice: |_| ().into_any(), Extra::Voice(State::sound_step);
    Chores in chores: |_| ().into_any(), Extra::Chores(chores::run);
}
