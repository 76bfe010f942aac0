//! Nodes with their `next` and `prev` arrows, drawn as the pointers stand, half linked or not.

use std::iter::successors;

use super::arrow::path;
use super::window::{Cell, Holds, MOST_CELLS, Window};
use super::{Berth, Canvas, Chip, Point, Scene, Sprite, Stroke, assign_berths};
use crate::language::{Message, msg};
use crate::list::{Links, NodeId, Pointer, Write};
use crate::text::shortened;

/// The nodes of a diagram.
#[derive(Clone, Debug)]
pub struct Nodes {
    /// The nodes in the order that they stand in.
    pub order: Vec<NodeId>,
    /// How many nodes the game makes in all.
    pub made: usize,
    /// Whether they stand in a ring rather than in rows.
    pub circular: bool,
    /// Whether each shows its index.
    pub indexed: bool,
    /// The node that a walk has reached.
    pub cursor: Option<NodeId>,
}

/// Whatever knows what its nodes stand for.
pub trait Badges {
    /// What is written on a node, and the number of its colour.
    fn badge(&self, node: NodeId) -> (&str, usize);
}

/// A list to draw.
pub struct Diagram<'a> {
    /// Its nodes.
    pub nodes: Nodes,
    /// Its pointers.
    pub links: &'a Links,
    /// The write to pick out.
    pub write: Option<Write>,
    /// Each node's text and colour.
    pub badges: &'a dyn Badges,
}

impl Diagram<'_> {
    /// The diagram.
    pub fn draw(&self, canvas: Canvas<'_>) -> Scene {
        let stage = canvas.size;
        let Nodes { order, made, circular, cursor, .. } = &self.nodes;
        let involved = self.write.map(|w| [Some(w.node), w.pointer.owner(), w.new, w.old]);
        let ends = [self.links.head(), self.links.tail()];
        let wanted = involved.unwrap_or([*cursor; 4]).into_iter().chain(ends);
        let wanted: Vec<_> = wanted.filter_map(|node| self.index_of(node?)).collect();
        let window = Window::new(order.len(), &wanted, *circular, stage);

        let mut shown = Vec::new();
        let mut scene = Scene::default();
        let mut captions = Vec::new();
        for (place, cell) in window.cells.iter().enumerate() {
            let caption = match cell.holds {
                Holds::Node(index) => {
                    shown.push((order[index], place));
                    continue;
                }
                Holds::Hidden(from, to) => canvas.text(&msg!(diagram_hidden, count = to - from)),
                Holds::Null => "NULL".into(),
            };
            captions
                .push(Sprite::text(&caption, "aside", window.node * 0.3, window.node).at(cell.at));
        }
        let positions = if self.nodes.indexed { self.positions() } else { Vec::new() };
        let berths = assign_berths(&shown, canvas.berths, (*made).min(MOST_CELLS + 8));
        for &berth in &berths {
            self.draw_node(&mut scene, &window, berth, &positions, stage);
        }
        scene.berths = berths;
        self.draw_markers(&mut scene, &window, stage);
        scene.sprites.append(&mut captions);
        if let Some(write) = self.write {
            let path =
                self.arrow(&window, write.pointer, write.old.filter(|_| write.old != write.new));
            scene.strokes.push(Stroke {
                class: "arrow old".into(),
                path: write.old.and(path).unwrap_or_default(),
            });
            scene.chips.push(Chip { text: self.assignment(write), class: "chip code now" });
        }
        scene
    }

    /// For each node that was made, how many steps along `next` it is from the head. In the middle
    /// of a change that is not where it stands, and it may not be reached at all.
    fn positions(&self) -> Vec<Option<usize>> {
        let mut positions = vec![None; self.nodes.made];
        let walk = successors(self.links.head(), |&node| self.links.next(node));
        for (position, node) in walk.enumerate() {
            let Some(unseen @ None) = positions.get_mut(node.index()) else { break };
            *unseen = Some(position);
        }
        positions
    }

    fn index_of(&self, node: NodeId) -> Option<usize> {
        self.nodes.order.iter().position(|&other| other == node)
    }

    fn place_of(&self, window: &Window, node: NodeId) -> Option<usize> {
        // Looking among the few on show first spares a search of the whole list.
        let shows = |cell: &Cell| matches!(cell.holds, Holds::Node(index) if self.nodes.order[index] == node);
        window.cells.iter().position(shows).or_else(|| window.place_of(self.index_of(node)?))
    }

    /// The write in the nodes' own names, such as `Ana->next = Cy`.
    fn assignment(&self, write: Write) -> Message {
        let name = |node: Option<NodeId>| {
            node.map_or("NULL".into(), |node| shortened(self.badges.badge(node).0, 14))
        };
        let field = match write.pointer {
            Pointer::Head => "head",
            Pointer::Tail => "tail",
            Pointer::Next(_) => "next",
            Pointer::Prev(_) => "prev",
        };
        let owner = write.pointer.owner().map_or("list".into(), |owner| name(Some(owner)));
        msg!(diagram_assignment, owner, field, target = name(write.new))
    }

    fn draw_node(
        &self,
        scene: &mut Scene,
        window: &Window,
        berth: Berth,
        positions: &[Option<usize>],
        stage: Point,
    ) {
        let Some((node, place)) = berth else {
            let wings =
                Sprite::figure("#node", "node gone", 0.0).at(Point::new(0.0, -stage.y / 2.0));
            scene.sprites.extend([
                wings.clone(),
                Sprite { figure: None, ..wings },
                Sprite::default(),
            ]);
            return scene.strokes.extend([Stroke::default(), Stroke::default()]);
        };
        let (cell, size) = (window.cells[place], window.node);
        let (text, colour) = self.badges.badge(node);
        let in_hand = self.write.is_some_and(|write| write.node == node);
        let loose = !self.links.contains(node) && self.links.prev(node).is_none();
        let position = positions.get(node.index()).copied().flatten();
        let number = position.map(|position| position.to_string()).unwrap_or_default();
        let rise = Point::new(0.0, if self.nodes.indexed { size * 0.1 } else { 0.0 });
        scene.sprites.extend([
            Sprite::figure("#node", "node", size)
                .coloured(colour)
                .class_if(loose, "loose")
                .at(cell.at),
            Sprite::text(text, "value", size * 0.4, size * 0.9).at(cell.at - rise),
            Sprite::text(&number, "index", (size * 0.2).max(10.0), size).at(cell.at + rise * 2.8),
        ]);
        for (pointer, kind) in [(Pointer::Next(node), "next"), (Pointer::Prev(node), "prev")] {
            let target = self.links.get(pointer);
            let lit = self.write.is_some_and(|write| write.pointer == pointer);
            let path = self.arrow(window, pointer, target).filter(|_| in_hand || !loose);
            let stub = target.is_none() && window.null_beside(place, kind == "next").is_none();
            let class = format!(
                "arrow {kind}{}{}",
                if lit { " lit" } else { "" },
                if stub { " null" } else { "" }
            );
            scene.strokes.push(Stroke { class, path: path.unwrap_or_default() });
        }
    }

    /// The path of `pointer` when it points at `target`.
    fn arrow(&self, window: &Window, pointer: Pointer, target: Option<NodeId>) -> Option<String> {
        let from = self.place_of(window, pointer.owner()?)?;
        let is_next = matches!(pointer, Pointer::Next(_));
        let to = match target {
            Some(target) => self.place_of(window, target),
            None => window.null_beside(from, is_next),
        };
        Some(path(window.arrow(from, to, is_next)))
    }

    /// Adds `head`, `tail`, and a frame round the node in hand or under the cursor.
    fn draw_markers(&self, scene: &mut Scene, window: &Window, stage: Point) {
        let cell_of = |node: Option<NodeId>| Some(window.cells[self.place_of(window, node?)?]);
        let together = self.links.head() == self.links.tail();
        for (pointer, name, side) in [(Pointer::Head, "head", -1.0), (Pointer::Tail, "tail", 1.0)] {
            let lit = self.write.is_some_and(|write| write.pointer == pointer);
            let (text, at) = match cell_of(self.links.get(pointer)) {
                Some(Cell { at, out, ahead, .. }) => {
                    let reach = window.node * 0.56 + 14.0 + 12.0 * out.x.abs();
                    let aside = if together { side * (14.0 + 10.0 * ahead.x.abs()) } else { 0.0 };
                    (name.into(), at + out * reach + ahead * aside)
                }
                None => (format!("{name} = NULL"), Point::new(side * 56.0, 14.0 - stage.y / 2.0)),
            };
            let figure = if text == name { "#tag" } else { "#long-tag" };
            let sprite = Sprite::figure(figure, "marker", 22.0).class_if(lit, "lit").at(at);
            scene.sprites.push(Sprite { text, ..sprite });
        }
        let held = cell_of(self.write.map(|write| write.node).or(self.nodes.cursor));
        let frame =
            Sprite::figure("#cursor", "cursor", window.node).class_if(held.is_none(), "gone");
        let (at, out) = held.map(|cell| (cell.at, cell.out)).unwrap_or_default();
        let name = if self.write.is_some() { "node" } else { "cursor" };
        let below = match window.cells.len() {
            3.. if self.nodes.circular => out * -1.0,
            2 if self.nodes.circular => Point::new(1.0, 0.0),
            _ => Point::new(0.0, 1.0),
        };
        let caption =
            Sprite::text(name, "cursor-name", 14.0, 100.0).class_if(held.is_none(), "gone");
        let reach = window.node * 0.62 + 12.0 + 16.0 * below.x.abs();
        scene.sprites.extend([frame.at(at), caption.at(at + below * reach)]);
    }
}
