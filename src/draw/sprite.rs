//! The two things that a scene is made of.

use super::oval::Oval;
use super::point::{Css, Point};
use super::type_width;
use crate::direction::Direction;

/// How many colours the stylesheet has for players.
pub(crate) const COLOURS: usize = 12;
/// Past this many turns an angle is wound back, before it loses precision.
const MOST_TURNS: f32 = 500.0;

/// An SVG path.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Stroke {
    /// Its CSS classes.
    pub class: String,
    /// Its path data.
    pub path: String,
}

/// A figure, some text, or both. Each is drawn 100 units high and scaled to `size` pixels.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Sprite {
    /// Its CSS classes.
    pub class: String,
    /// The `href` of its symbol.
    pub figure: Option<&'static str>,
    /// The symbol behind that, such as a pair of ears.
    pub back: Option<&'static str>,
    /// The symbol in front of it, such as a photo.
    pub front: String,
    /// Its text.
    pub text: String,
    /// The point that it stands on or orbits.
    pub at: Point,
    /// How far round its orbit it is, in turns clockwise from the top.
    pub turns: f32,
    /// The line that it moves along.
    pub(crate) orbit: Oval,
    /// Its height.
    pub size: f32,
    /// Makes it stay in the middle of its orbit, turn and stretch with it, and be so much wider.
    pub pivots: Option<f32>,
    /// Whether it goes round in the game's direction, even when that is the long way.
    pub tours: bool,
    /// How many whole turns it adds to that.
    pub laps: f32,
    /// The player whom a tap on it means.
    pub player: Option<usize>,
}

impl Sprite {
    pub(crate) fn figure(figure: &'static str, class: &str, size: f32) -> Self {
        Self { figure: Some(figure), class: class.into(), size, ..Self::default() }
    }

    /// Text at `size`, made smaller and at last shorter if it would be wider than `room`.
    pub(crate) fn text(text: &str, class: &str, size: f32, room: f32) -> Self {
        let size = size.min((room / type_width::of(text)).max(type_width::SMALLEST));
        let text = type_width::cut(text, room / size);
        Self { text, class: class.into(), size, ..Self::default() }
    }

    pub(crate) fn at(self, at: Point) -> Self {
        Self { at, ..self }
    }

    pub(crate) fn orbit(self, turns: f32, orbit: Oval) -> Self {
        Self { turns, orbit, ..self }
    }

    /// Where it stands, or if it pivots, what it points at.
    pub fn place(&self) -> Point {
        self.at + self.orbit.at(self.turns)
    }

    /// The `href` of each of its symbols, from the back.
    pub fn symbols(&self) -> impl Iterator<Item = &str> {
        let front = Some(self.front.as_str()).filter(|front| !front.is_empty());
        [self.back, self.figure, front].into_iter().flatten()
    }

    pub(crate) fn class_if(mut self, wanted: bool, class: &str) -> Self {
        if wanted && !class.is_empty() {
            self.class = [&self.class, class].join(" ");
        }
        self
    }

    pub(crate) fn coloured(self, player: usize) -> Self {
        self.class_if(true, &format!("c{}", player % COLOURS))
    }

    pub(crate) fn turn_from(&mut self, was: &Self, direction: Option<Direction>) {
        // A hair's breadth keeps a sprite that has not moved from going all the way round.
        let least_travel = match direction {
            None => -0.5,
            Some(Direction::Clockwise) => self.laps - 0.001,
            Some(Direction::Anticlockwise) => -self.laps - 0.999,
        };
        if was.turns.abs() < MOST_TURNS {
            self.turns -= (self.turns - was.turns - least_travel).floor();
        }
    }

    /// Its `style` attribute. The same functions in the same order let CSS animate along the orbit:
    /// the sprite goes round a circle in a stretched plane, and is then set upright and unstretched.
    pub fn style(&self) -> String {
        let (degrees, stretch) = (self.turns * 360.0, self.orbit.stretch());
        let (radius, back, unstretch) = match self.pivots {
            Some(width) => (0.0, 0.0, width),
            None => (self.orbit.0.y, -degrees, 1.0 / stretch),
        };
        let fine = |factor: f32| (factor * 1e4) as i32;
        format!(
            "transform:translate({}px,{}px) scaleX({}e-4) rotate({}deg) translateY({}px) \
             rotate({}deg) scaleX({}e-4) scale({}e-4)",
            Css(self.at.x),
            Css(self.at.y),
            fine(stretch),
            Css(degrees),
            Css(-radius),
            Css(back),
            fine(unstretch),
            fine(self.size / 100.0),
        )
    }
}
