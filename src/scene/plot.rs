//! The plot of the last seat left against the size of the circle.

use super::{Point, Scene, Sprite, Stroke};
use crate::words::say;

/// The plot's own coordinates: it is scaled to whatever room it has.
pub const SIZE: Point = Point::new(400.0, 170.0);
const AREA: Point = Point::new(350.0, 130.0);
const ORIGIN: Point = Point::new(-162.0, 54.0);

/// The size of circle under a pointer `x` pixels right of the middle, of `points` in all.
pub fn size_at(x: f32, points: usize) -> usize {
    let along = (x - ORIGIN.x) / AREA.x;
    ((along * points as f32).round() as usize).clamp(2, points.max(2))
}

/// `survivors[i]` is the last seat left of `i + 1`. The point for `chosen` players is marked.
pub fn draw(survivors: &[u64], chosen: usize) -> Scene {
    let most = survivors.len();
    let point = |n: usize, seat: u64| {
        ORIGIN + Point::new(AREA.x * n as f32, -AREA.y * seat as f32) * (1.0 / most as f32)
    };
    let (right, top) = (point(most, 0), point(0, most as u64));
    let mut dots = String::new();
    for (n, &seat) in (1..).zip(survivors).skip(1) {
        say!(dots, "M{}h0", point(n, seat));
    }
    let caption = |text: &str, at: Point, x: f32, y: f32| {
        Sprite::text(text, "small", 11.0, SIZE.x).at(at + Point::new(x, y))
    };
    let mut sprites = vec![
        caption("0", ORIGIN, -8.0, 10.0),
        caption(&most.to_string(), right, -6.0, 12.0),
        caption(&most.to_string(), top, -20.0, 2.0),
        caption("players", ORIGIN, AREA.x / 2.0, 16.0),
        caption("seat", ORIGIN, -20.0, -AREA.y / 2.0),
    ];
    if let Some(&seat) = survivors.get(chosen.wrapping_sub(1)) {
        sprites.push(Sprite::figure("#disc", "chosen-point", 11.0).at(point(chosen, seat)));
    }
    let stroke = |class: &str, path| Stroke { class: class.into(), path };
    let strokes = vec![stroke("axes", format!("M{top}L{ORIGIN}L{right}")), stroke("points", dots)];
    Scene { strokes, sprites, ..Scene::default() }
}
