//! Everything on the stage at one moment.

use super::{Berth, Headline, Point, Sprite, Stroke};
use crate::direction::Direction;
use crate::language::{Catalogue, Message};
use crate::text::END_ISOLATE;

/// What a scene is drawn for.
#[derive(Clone, Copy)]
pub struct Canvas<'a> {
    /// The stage's width and height.
    pub size: Point,
    /// The reader's language. A picture needs its words early, because it fits them to their room.
    pub catalogue: &'a Catalogue,
    /// The [berths](Scene::berths) of the scene that is on the stage.
    pub berths: &'a [Berth],
}

impl Canvas<'_> {
    /// `message` in words. The picture runs left to right, so words that do not must say so.
    pub fn text(self, message: &Message) -> String {
        const RIGHT_TO_LEFT: char = '\u{2067}';
        match self.catalogue.text(message) {
            text if text.is_empty() || !self.catalogue.is_right_to_left() => text,
            text => format!("{RIGHT_TO_LEFT}{text}{END_ISOLATE}"),
        }
    }
}

/// A word above the stage.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Chip {
    /// The word.
    pub text: Message,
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
    /// Where the Result goes, if it is to stand in the picture.
    pub headline: Option<Headline>,
    /// Which way touring sprites go round.
    pub direction: Direction,
    /// In a diagram, the node that each few sprites stand for.
    pub berths: Vec<Berth>,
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
