//! Finds a space beside each seat for its name, clear of other names, faces and the stage's edge.

use std::f32::consts::SQRT_2;

use super::Point;
use super::seating::{REACH, Seating};

/// How many times a name may step further from its face.
const MOST_STEPS: usize = 14;
/// It tries the other side of the ring only after this many.
const STEPS_BEFORE_CROSSING: usize = 3;
/// A name that is nearer to someone else's face counts as this many more.
const STEPS_ASTRAY: usize = 8;
/// One that has nowhere to stand but over the winner is better only than cutting names short.
const STEPS_OVER_WINNER: usize = 400;

/// The space for one name.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Plate {
    pub(super) middle: Point,
    pub(super) half: Point,
    /// The way from its face to it.
    pub(super) way: Point,
    /// How many steps from its best place it is.
    pub(super) detour: usize,
}

impl Plate {
    /// The point of it that is nearest to `point`.
    pub(super) fn nearest(&self, point: Point) -> Point {
        self.middle + (point - self.middle).within(self.half)
    }

    fn overlaps(&self, other: &Self, gap: f32) -> bool {
        (self.middle.y - other.middle.y).abs() <= self.half.y + other.half.y
            && (self.middle.x - other.middle.x).abs() <= self.half.x + other.half.x + gap
    }

    /// Whether it reaches into the oval about `centre` that has these `radii`.
    pub(super) fn touches(&self, centre: Point, radii: Point) -> bool {
        // Most are far off, and fitting names to a ring asks this very often.
        if (self.middle.x - centre.x).abs() > self.half.x + radii.x {
            return false;
        }
        let Point { x, y } = self.nearest(centre) - centre;
        Point::new(x / radii.x, y / radii.y).length() < 1.0
    }
}

/// A plate for each seat, with the half width and height in `halves`, if they all fit.
pub(super) fn place(
    ring: &Seating,
    halves: &[Point],
    font: f32,
    stage: Point,
) -> Option<Vec<Plate>> {
    // The space that a face takes with its ears, which are on top.
    let body = Point::new(REACH.x, REACH.y - 0.1) * ring.face();
    let rise = Point::new(0.0, -0.1 * ring.face());
    let bodies: Vec<_> = (0..ring.seats).map(|seat| ring.at(seat) + rise).collect();
    let (bubble, lane) = (ring.bubble().grown(3.0).0, ring.lane_width());
    let track = ring.oval.grown(lane * 1.6).0;
    // There it would be taken for the name of the winner, whose face is in the middle.
    let is_over_winner = |plate: &Plate| {
        !ring.has_lane
            && plate.middle.y < 0.0
            && plate.middle.x.abs() < plate.half.x
            && plate.touches(Point::default(), ring.oval.0)
    };
    let mut plates = vec![Plate::default(); ring.seats];
    for seat in from_the_poles(ring.seats) {
        let (face, half) = (bodies[seat], halves[seat]);
        if plates[seat].half == half {
            continue;
        }
        let out = ring.oval.outwards(ring.turns(seat as f32));
        let upright = Point::new(0.0, out.y.signum());
        let aslant = (out + Point::new(out.x.signum() * 0.5, 0.0)).unit();
        let crossing = if ring.has_lane { 0 } else { STEPS_BEFORE_CROSSING };
        // Each way, with the number of steps that taking it counts as.
        let ways = [
            (out, STEPS_BEFORE_CROSSING - crossing),
            (aslant, STEPS_BEFORE_CROSSING),
            (out * -1.0, crossing),
            (upright, STEPS_BEFORE_CROSSING + 1),
            (upright * -1.0, crossing + 1),
        ];
        let at_detour = |detour: usize, is_strict: bool| {
            ways.iter().find_map(|&(way, cost)| {
                let is_outside = (way + out).length() >= SQRT_2;
                let (skip, barred) = if is_outside { (lane, track) } else { (0.0, bubble) };
                let far = skip + (detour.checked_sub(cost)? as f32 + 0.4) * font * 0.3;
                let corner = (way * 1.7).within(Point::new(1.0, 1.0));
                let middle = face + way.times(body) + way * far + corner.times(half);
                let plate = Plate { middle, half, way, detour };
                let is_clear = middle.within(stage * 0.5 - half) == middle
                    && !plate.touches(Point::default(), barred)
                    && !plates.iter().any(|other| plate.overlaps(other, font * 0.4))
                    && !bodies.iter().any(|&face| plate.touches(face, body));
                let is_barred = is_strict && is_over_winner(&plate);
                (is_clear && !is_barred).then_some(plate)
            })
        };
        let nearest = |is_strict| (0..=MOST_STEPS).find_map(|detour| at_detour(detour, is_strict));
        let mut plate = nearest(true).or_else(|| nearest(false))?;
        if is_over_winner(&plate) {
            plate.detour += STEPS_OVER_WINNER;
        }
        let from = |face: &Point| (plate.middle - *face).length();
        if bodies.iter().any(|other| from(other) < from(&face) * 0.9) {
            plate.detour += STEPS_ASTRAY;
        }
        plates[seat] = plate;
    }
    Some(plates)
}

/// Every seat, some of them twice, from the top and bottom, where names are most crowded.
fn from_the_poles(seats: usize) -> impl Iterator<Item = usize> {
    let step = move |turn: usize| {
        let (pole, far) = (turn % 2 * (seats / 2), turn / 4 % seats);
        (if turn % 4 < 2 { pole + far } else { pole + seats - far }) % seats
    };
    (0..seats + 8).map(step)
}
