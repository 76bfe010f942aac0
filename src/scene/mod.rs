//! A moment as plain geometry: sprites and strokes, in pixels from the middle of the stage.
//!
//! Looks are CSS classes and figures are SVG symbols in `index.html`. A scene keeps its sprites
//! in the same order from one moment to the next, so that CSS can move each from before to after.

mod counting;
mod diagram;
mod goose;
mod lab;
mod labels;
pub mod plot;
mod point;
mod ring;
mod sprite;
mod type_width;
mod window;

pub use diagram::{Badges, Diagram, Nodes};
pub use point::Point;
pub use ring::Ring;
pub use sprite::{Sprite, Stroke};

use crate::direction::Direction;
use crate::play::{Frame, Game};

/// A word above the stage.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Chip {
    /// The word.
    pub text: String,
    /// Its CSS classes.
    pub class: &'static str,
}

/// Everything on the stage at one moment.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Scene {
    /// Lines, drawn first.
    pub strokes: Vec<Stroke>,
    /// Figures and text, drawn over them in order.
    pub sprites: Vec<Sprite>,
    /// The words above the stage.
    pub chips: Vec<Chip>,
    /// A heading and the latest news, below it.
    pub trail: Vec<String>,
    /// Which way touring sprites go round.
    pub direction: Direction,
}

impl Scene {
    /// Adds whole turns to each angle, so that a sprite travels from where it was in `before`
    /// by the short way, or if it tours and play has moved `on`, by the game's way.
    pub fn follow(&mut self, before: &Self, on: bool) {
        for (sprite, was) in self.sprites.iter_mut().zip(&before.sprites) {
            sprite.turn_from(was, (on && sprite.tours).then_some(self.direction));
        }
    }
}

/// The pictures of a game.
pub trait Draw: Game + Badges {
    /// Where the seats and names go on a stage of this `size`. It holds for the whole game.
    fn seats(&self, _size: Point) -> Ring {
        Ring::default()
    }

    /// One moment.
    fn draw(&self, frame: &Frame<'_, Self::Cue>, seats: &Ring, size: Point) -> Scene;

    /// The nodes to show in the Pointers view.
    fn nodes(&self, frame: &Frame<'_, Self::Cue>) -> Nodes;

    /// How many milliseconds each step of `cue` is worth watching for.
    fn millis(cue: Self::Cue) -> f32;
}
