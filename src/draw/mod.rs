//! Geometry that any game draws with: sprites and strokes, in pixels from the middle of the stage.
//!
//! Looks are CSS classes and figures are SVG symbols in `index.html`. A scene keeps its sprites
//! in the same order from one moment to the next, so that CSS can move each from before to after.

mod arrow;
mod berths;
mod cards;
mod diagram;
mod headline;
mod heap;
mod labels;
mod middle;
mod oval;
mod plan;
mod plates;
pub mod plot;
mod point;
mod portrait;
mod ring;
mod scene;
mod seating;
mod sprite;
mod type_width;
mod window;

pub use berths::{Berth, assign_berths};
pub use cards::Cards;
pub use diagram::{Badges, Diagram, Nodes};
pub use headline::Headline;
pub use heap::heap;
pub(crate) use oval::Oval;
pub use point::Point;
pub use portrait::{caption, photo_figure};
pub use ring::Ring;
pub use scene::{Canvas, Chip, Scene};
pub use sprite::{Sprite, Stroke};
