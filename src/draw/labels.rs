//! Chooses how names are set round a ring, and how large a ring that leaves.

use super::oval::Oval;
use super::plates::{self, Plate};
use super::seating::{REACH, Seating};
use super::{Point, Sprite, type_width};
use crate::text::append;

/// The height of a line of type, in ems.
const LEADING: f32 = 1.12;
/// Names are cut only if they do not fit whole, and then to the first of these widths that does.
const WIDEST_EMS: [f32; 6] = [f32::MAX, 14.0, 10.0, 7.5, 5.5, 4.0];
/// A name shorter than this many ems is never put on two lines.
const WRAP_EMS: f32 = 5.0;
/// Type of this many pixels is given up only for a far larger ring.
const READABLE: f32 = 14.0;
/// A smaller ring has no room for the words in its middle, so names are cut first.
const LEAST_RADIUS: f32 = 72.0;
const FEW_SEATS: usize = 12;
/// The room to leave outside the ring, in largest names across and down.
const MARGINS: [(f32, f32); 10] = [
    (0.0, 0.0),
    (0.0, 1.0),
    (0.5, 1.0),
    (0.75, 1.0),
    (0.9, 1.0),
    (1.0, 1.0),
    (0.5, 1.15),
    (0.85, 1.3),
    (1.0, 1.6),
    (1.0, 2.4),
];

/// How names are set, and the space for each seat's.
#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Labels {
    font: f32,
    widest: f32,
    wrapped: bool,
    plates: Vec<Plate>,
}

impl Labels {
    /// The best trade of type size against ring size for `names`, with the ring that it needs.
    pub(super) fn fit(names: &[&str], largest: &Seating, stage: Point) -> Option<(Seating, Self)> {
        WIDEST_EMS.into_iter().find_map(|widest| {
            let mut best: Option<(Seating, Self)> = None;
            let mut font =
                (Oval(stage).least() * 0.046).min(largest.face() * 0.45).max(16.0).round();
            while font >= type_width::SMALLEST {
                for wrapped in [false, true] {
                    let labels = Self { font, widest, wrapped, plates: Vec::new() };
                    labels.improve(&mut best, names, largest, stage);
                }
                font = (font * 0.94).floor();
            }
            best
        })
    }

    /// Tries this type on rings of several sizes, and keeps any that beats the `best` so far.
    fn improve(
        mut self,
        best: &mut Option<(Seating, Self)>,
        names: &[&str],
        &Seating { seats, has_lane, oval }: &Seating,
        stage: Point,
    ) {
        let mut halves: Vec<_> = names.iter().map(|name| self.size(name) * 0.5).collect();
        let most = |most: Point, half: &Point| Point::new(most.x.max(half.x), most.y.max(half.y));
        let largest = halves.iter().fold(Point::default(), most);
        // On a ring with a lane, people change seats, so every plate must hold the largest name.
        if has_lane {
            halves.fill(largest);
        }
        // A name beside a face stands a little apart from it.
        let needed = largest * 2.0 + Point::new(self.font * 0.15, 0.0);
        for (across, down) in MARGINS {
            let room = stage * 0.5 - needed.times(Point::new(across, down));
            let ring = Seating::within(seats, has_lane, room);
            let to_beat = best.as_ref().map_or(0.0, |(ring, labels)| labels.merit(ring));
            self.plates.clear();
            if self.merit(&ring) > to_beat
                && ring.oval.least() >= LEAST_RADIUS.min(oval.least() * 0.6)
                && let Some(plates) = plates::place(&ring, &halves, self.font, stage)
            {
                self.plates = plates;
                if self.merit(&ring) > to_beat {
                    *best = Some((ring, self.clone()));
                }
            }
        }
    }

    /// Large faces and large type are both good, and a name is best on one line, just outside.
    fn merit(&self, ring: &Seating) -> f32 {
        let detours: usize = self.plates.iter().map(|plate| plate.detour).sum();
        // Among few seats, one name out of place stands out, and may stand over the winner's face.
        let weight = if ring.seats <= FEW_SEATS { 1.0 } else { 0.2 };
        let untidiness = weight * detours as f32 / ring.seats as f32;
        let font = if self.font < READABLE { self.font * 0.35 } else { self.font };
        font * ring.face() * ring.bubble().0.x.sqrt()
            / (if self.wrapped { 1.04 } else { 1.0 } + untidiness)
    }

    fn lines<'a>(&self, name: &'a str) -> [&'a str; 2] {
        let wrap = self.wrapped && type_width::of(name) > WRAP_EMS;
        if wrap { type_width::halves(name) } else { [name, ""] }
    }

    fn size(&self, name: &str) -> Point {
        let [first, second] = self.lines(name);
        let width = type_width::of(first).max(type_width::of(second)).min(self.widest);
        Point::new(width, if second.is_empty() { LEADING } else { 2.0 * LEADING }) * self.font
    }

    /// The size of the type, if there are names at all.
    pub(super) fn font(&self) -> Option<f32> {
        (!self.plates.is_empty()).then_some(self.font)
    }

    /// How far from the middle of the stage the name at `seat` begins.
    pub(super) fn distance(&self, seat: usize) -> f32 {
        self.plates.get(seat).map_or(f32::MAX, |plate| plate.nearest(Point::default()).length())
    }

    /// The plates that reach into an oval with these `radii`.
    pub(super) fn reaching_into(&self, radii: Point) -> impl Iterator<Item = &Plate> {
        self.plates.iter().filter(move |plate| plate.touches(Point::default(), radii))
    }

    /// Path data for a line from each face to its name, where the name has had to stand apart.
    pub(super) fn leaders(&self, ring: &Seating) -> String {
        let mut path = String::new();
        for (seat, plate) in self.plates.iter().enumerate() {
            let face = ring.at(seat);
            let end = plate.nearest(face);
            if (end - face).length() > ring.face() * REACH.y + self.font * 0.6 {
                append!(path, "M{face}L{end}");
            }
        }
        path
    }

    /// The two lines of `name` at `seat`. The second is usually empty.
    pub(super) fn sprites(&self, seat: usize, name: &str, class: &str) -> [Sprite; 2] {
        let Some(&Plate { middle, half, way, .. }) = self.plates.get(seat) else {
            return Default::default();
        };
        // Beside a face, a name keeps to the near edge of its plate.
        let side = if way.x.abs() < 0.35 { 0.0 } else { way.x.signum() };
        let [first, second] = self.lines(name);
        let rise = if second.is_empty() { 0.0 } else { self.font * LEADING / 2.0 };
        [(first, -rise), (second, rise)].map(|(line, drop)| {
            if line.is_empty() {
                return Sprite { class: "blank".into(), ..Sprite::default() };
            }
            let text = type_width::cut(line.trim_end(), self.widest);
            Sprite { text, class: class.into(), size: self.font, ..Sprite::default() }
                .class_if(side > 0.0, "start")
                .class_if(side < 0.0, "end")
                .at(middle + Point::new(-side * half.x, drop))
        })
    }
}
