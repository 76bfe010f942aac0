//! What stands inside the ring: the needle, the speech bubble, and at the end, the winner.

use super::headline::{Headline, TOP};
use super::oval::Oval;
use super::plates::Plate;
use super::seating::{BUBBLE, REACH};
use super::{Point, Ring, Scene, Sprite, type_width};

/// The bubble wraps its words rather than set them smaller than this, in pixels.
const WRAP_BELOW: f32 = 11.0;

impl Ring {
    /// The needle, pointing at `seat`. It stops short of the face there, and if it can, of the name.
    pub(crate) fn needle(&self, seat: usize) -> Sprite {
        let (oval, far) = (self.seating.oval, self.seating.at(seat).length());
        let gap = self.seating.face().max(self.seating.star() * 0.8) * 0.74;
        let reach = ((far - gap).min(self.labels.distance(seat)) / far).max(BUBBLE + 0.12);
        let needle = Sprite::figure("#needle", "needle", 2.0 * oval.0.y * reach);
        // Undoes the stretching of its width.
        let width = far * oval.least() / (oval.0.x * oval.0.y);
        self.seat(Sprite { pivots: Some(width), tours: true, ..needle }, seat)
    }

    /// Adds the speech bubble: a `word`, `who` it is about, and some small print.
    /// The word pops whenever `step` changes.
    pub(crate) fn speech(&self, scene: &mut Scene, [word, who, small]: [String; 3], step: usize) {
        let oval = self.seating.bubble();
        let Point { x: width, y: height } = oval.0;
        let font = |share: f32| (height * share).max(11.0);
        let down = |share: f32| Point::new(0.0, height * share);
        // What is too long to be read on one line takes two, if it has somewhere to break.
        let lines = |text, class, share: f32, room: f32, at: Point| {
            let halves = type_width::halves(text).map(str::trim_end);
            if halves[1].is_empty() || width * room >= type_width::of(text) * WRAP_BELOW {
                return [
                    Sprite::text(text, class, font(share), width * room).at(at),
                    Sprite::default(),
                ];
            }
            let widest = type_width::of(halves[0]).max(type_width::of(halves[1]));
            let size = (width * 1.6 / widest).min(font(share.min(0.3))).max(type_width::SMALLEST);
            [(halves[0], -0.55), (halves[1], 0.55)].map(|(half, drop)| {
                Sprite::text(half, class, size, width * 2.0).at(at + Point::new(0.0, drop * size))
            })
        };
        let rise = if who.is_empty() { 0.0 } else { -0.2 };
        let mut who = lines(&who, "who", 0.23, 1.7, down(0.3));
        let mut small = Sprite::text(&small, "small", font(0.15), width * 1.5).at(down(0.58));
        // Its second line takes the place of the small print.
        if !who[1].text.is_empty() {
            who.iter_mut().for_each(|line| line.at.y += height * 0.1);
            small.text.clear();
        }
        scene.sprites.extend([bubble(oval), Sprite::default()]);
        scene.sprites.extend(lines(
            &word,
            ["word even", "word odd"][step % 2],
            0.52,
            1.74,
            down(rise),
        ));
        scene.sprites.extend(who.into_iter().chain([small]));
    }

    /// Adds in its place a bubble with the `winner` in it, and room for the `sentence` beneath.
    pub(crate) fn announce(&self, scene: &mut Scene, winner: Sprite, sentence: &str, stage: Point) {
        // Larger than the names, and in Present, than the title of a wide screen or a phone's button.
        let dominant = (stage.x * 0.06 - 23.0).min(stage.y * 0.062).max(stage.y * 0.04);
        let least = dominant.max(self.labels.font().unwrap_or(0.0) * 1.15).max(16.0);
        let (headline, oval) = Headline::fit(sentence, self.clearing(), least, stage);
        // A very long sentence needs more room than is free. It leaves no name half hidden.
        for name in scene.sprites.iter_mut().filter(|sprite| sprite.class.starts_with("name")) {
            let is_its = |plate: &Plate| (plate.nearest(name.at) - name.at).length() < 1.0;
            if self.labels.reaching_into(oval.0).any(is_its) {
                name.class.push_str(" gone");
            }
        }
        let size = (oval.0.y * 0.62).min(oval.0.x).max(self.seating.star() * 1.05);
        let winner = Sprite { size, player: None, ..winner }
            .class_if(true, "winner")
            .at(Point::new(0.0, oval.0.y * TOP - size * 0.56));
        scene.sprites.extend([bubble(oval), winner]);
        scene.sprites.resize(scene.sprites.len() + 5, Sprite::default());
        scene.headline = Some(headline);
    }

    /// The bubble, grown for as long as it stays clear of the faces and names.
    fn clearing(&self) -> Oval {
        let inside = self.seating.oval.grown(-self.seating.star() * REACH.y - 12.0);
        let mut free = self.seating.bubble();
        for growth in [Point::new(1.0, 1.03), Point::new(1.03, 1.0)].into_iter().cycle().take(30) {
            let larger = free.0.times(growth);
            if larger.within(inside.0) == larger
                && self.labels.reaching_into(larger).next().is_none()
            {
                free = Oval(larger);
            }
        }
        free
    }

    /// Confetti, which bursts once the game is `finished`.
    pub(crate) fn confetti(&self, finished: bool) -> Sprite {
        let burst = Sprite::figure("#confetti", "confetti", self.seating.oval.least() * 2.0);
        if finished { burst } else { Sprite::default() }
    }
}

fn bubble(oval: Oval) -> Sprite {
    let circle = Sprite::figure("#bubble", "bubble", 2.0 * oval.0.y);
    Sprite { pivots: Some(1.0), ..circle }.orbit(0.0, oval)
}
