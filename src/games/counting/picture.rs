//! The picture of a counting game.

use super::{Counting, Cue, Pick};
use crate::draw::{Badges, Canvas, Nodes, Point, Ring, Scene, Sprite};
use crate::list::NodeId;
use crate::playback::{Frame, Picture};

/// How many whole turns the needle makes on its way to the starter.
const SPIN_LAPS: f32 = 2.0;

/// What has become of a player so far.
#[derive(Clone, Copy, PartialEq, Eq)]
enum State {
    In,
    Chosen,
    /// Counted out, or sitting this count out.
    Out,
    /// Given a place in the order, or a group.
    Placed,
}

impl Counting {
    /// Where `node` stands: a Josephus circle is the wrong way round until it is reversed.
    fn seat(&self, node: NodeId, cue: Cue) -> usize {
        let backwards = cue == Cue::Ready && self.is_josephus();
        if backwards { self.settings.players.count() - 1 - node.index() } else { node.index() }
    }

    fn state(&self, frame: &Frame<'_, Cue>, node: NodeId) -> State {
        match (self.settings.pick, frame.links.contains(node)) {
            (Pick::Last(_), true) if frame.finished => State::Chosen,
            (_, true) => State::In,
            (Pick::First, _) if !self.settings.sits_out(node.index()) => State::Chosen,
            (Pick::Order | Pick::Groups(_), _) => State::Placed,
            _ => State::Out,
        }
    }

    /// The winner, once a game that has just one is over.
    fn winner(&self, frame: &Frame<'_, Cue>) -> Option<NodeId> {
        match (self.settings.pick, frame.cue) {
            (Pick::Last(1), _) if frame.finished => frame.links.head(),
            (Pick::First, Cue::Out { node, .. }) => Some(node),
            _ => None,
        }
    }

    /// The player at `node`. One who has the `focus` is larger, and one who has left is faded.
    fn person(&self, frame: &Frame<'_, Cue>, ring: &Ring, node: NodeId, focus: bool) -> Sprite {
        let is_watched =
            focus && matches!(frame.cue, Cue::Count { .. } | Cue::Out { .. }) && !frame.finished;
        let (expression, class) = match (self.state(frame, node), is_watched) {
            (State::Chosen, _) => ("#glad", "chosen"),
            (State::In, true) => ("#talk", ""),
            (State::Out, true) => ("#wave", ""),
            (State::Placed, true) => ("#glad", ""),
            (State::In, false) => ("#smile", ""),
            (State::Out, false) => (if ring.has_names() { "#wave" } else { "#smile" }, "out"),
            (State::Placed, false) => ("#smile", "placed"),
        };
        let person = ring.person(&self.settings.players, self.player(node), expression);
        let mut sprite = ring.seat(person, self.seat(node, frame.cue));
        if is_watched || !ring.has_individuals() {
            let beside_names = if ring.has_names() { 1.3 } else { f32::MAX };
            sprite.size =
                ring.seating.star().min(sprite.size * beside_names).max(sprite.size * 1.16);
        }
        sprite.class_if(true, class)
    }

    /// The number that `node` has been given: of a group, or of a place in the order of leaving.
    fn number(&self, frame: &Frame<'_, Cue>, ring: &Ring, node: NodeId) -> Sprite {
        let badge = Sprite::figure("#disc", "badge", (ring.seating.face() * 0.5).max(18.0));
        let is_ordered = self.is_josephus() || self.settings.pick == Pick::Order;
        let badge = match (self.group_of(node), self.left_in(node)) {
            _ if frame.links.contains(node) => return Sprite::default(),
            (Some(group), _) => Sprite { text: group.to_string(), ..badge.coloured(group - 1) },
            (_, Some(round)) if is_ordered && ring.has_names() => {
                Sprite { text: round.to_string(), ..badge }
            }
            _ => return Sprite::default(),
        };
        let corner = Point::new(0.36, 0.36) * ring.seating.face();
        ring.seat(badge, self.seat(node, frame.cue)).at(corner)
    }

    /// Adds everyone in the players' own order, so that each glides to a new seat after a shuffle.
    fn draw_everyone(&self, scene: &mut Scene, frame: &Frame<'_, Cue>, ring: &Ring, focus: NodeId) {
        let mut seats = vec![0; ring.seating.seats];
        (0..seats.len()).for_each(|seat| seats[self.player(NodeId::nth(seat))] = seat);
        for node in seats.into_iter().map(NodeId::nth) {
            let class = if self.state(frame, node) == State::Out { "name out" } else { "name" };
            scene.sprites.push(self.person(frame, ring, node, node == focus));
            scene.sprites.push(self.number(frame, ring, node));
            scene.sprites.extend(ring.label(self.seat(node, frame.cue), self.name(node), class));
        }
    }
}

impl Picture for Counting {
    fn seats(&self, size: Point) -> Ring {
        let seats = self.settings.players.count();
        let mut names: Vec<_> = (0..seats).map(|seat| self.name(NodeId::nth(seat))).collect();
        if self.is_josephus() {
            // Everyone changes places in round 0, so each seat needs room for the longest number.
            names.fill(self.name(NodeId::nth(seats - 1)));
        }
        Ring::fit(seats, &names, false, size)
    }

    fn draw(&self, frame: &Frame<'_, Cue>, ring: &Ring, canvas: Canvas<'_>) -> Scene {
        let (chips, direction) = (self.chips(frame), self.settings.direction);
        let mut scene = Scene { chips, direction, ..Scene::default() };
        let (winner, (focus, words)) = (self.winner(frame), self.focus(frame));
        let focus = winner.unwrap_or(focus);
        let sits = |seat| {
            let node = NodeId::nth(seat);
            frame.links.contains(node).then(|| self.player(node))
        };
        ring.floor(&mut scene, &sits);

        let is_spinning = frame.cue == Cue::Spin;
        let is_undrawn = frame.cue == Cue::Ready && self.settings.fair;
        let needle = ring
            .needle(self.seat(focus, frame.cue))
            .class_if(is_spinning, "spinning")
            .class_if(is_undrawn || frame.finished && winner.is_none(), "gone");
        scene.sprites.push(Sprite { laps: if is_spinning { SPIN_LAPS } else { 0.0 }, ..needle });

        if ring.has_individuals() {
            self.draw_everyone(&mut scene, frame, ring, focus);
        } else {
            let person = self.person(frame, ring, focus, true);
            scene.sprites.push(Sprite { tours: true, ..person.class_if(is_undrawn, "gone") });
        }
        match winner {
            Some(node) => {
                let face = ring.person(&self.settings.players, self.player(node), "#winner");
                ring.announce(&mut scene, face, &canvas.text(&self.headline()), canvas.size);
            }
            None => ring.speech(&mut scene, words.map(|words| canvas.text(&words)), frame.at.step),
        }
        scene.sprites.push(ring.confetti(frame.finished));
        scene
    }

    fn nodes(&self, frame: &Frame<'_, Cue>) -> Nodes {
        let seats = self.settings.players.count();
        let seated = (0..seats).map(NodeId::nth).filter(|&node| frame.links.contains(node));
        let cursor = matches!(frame.cue, Cue::Count { .. }).then(|| self.focus(frame).0);
        Nodes { order: seated.collect(), made: seats, circular: true, indexed: false, cursor }
    }

    fn auto_millis(&self) -> f32 {
        match self.settings.pick {
            Pick::Last(_) => 19_000.0,
            Pick::First => 4_400.0,
            Pick::Order | Pick::Groups(_) => 9_300.0,
        }
    }

    fn millis(cue: Cue) -> f32 {
        match cue {
            Cue::Ready => 300.0,
            Cue::Reversed | Cue::Spin => 1400.0,
            Cue::Count { .. } => 440.0,
            Cue::Out { .. } => 1300.0,
        }
    }
}

impl Badges for Counting {
    fn badge(&self, node: NodeId) -> (&str, usize) {
        (self.name(node), self.player(node))
    }
}
