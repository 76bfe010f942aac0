//! From what was read in a paste or a file to classes: a new one, an update, or one for each group.

use std::cmp::Reverse;

use super::{Session, Undo};
use crate::class::import::review::{ClassList, Sheet};
use crate::class::import::{Changes, Name, typed};
use crate::class::{Class, Id, Roster};
use crate::language::Message;
use crate::limits;
use crate::text::shortened;

/// A column with more values than this holds something other than classes.
const MOST_CLASSES: usize = 100;

/// A list, and the class that it would become.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Proposal {
    /// The people, and what the table calls their class.
    pub list: ClassList,
    /// The class that it is a newer list of. Without one, it is a new class.
    pub update: Option<Update>,
}

/// What a newer list would do to a class.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Update {
    class: Id,
    /// What the class is called.
    pub title: Message,
    /// Who joins and who leaves.
    pub news: Message,
    /// Whether anyone does, so that the user must be asked.
    pub needs_consent: bool,
}

impl Proposal {
    /// Why these people cannot be a class.
    pub fn fault(&self) -> Option<Message> {
        Roster::Named(self.list.names.iter().map(|name| name.full.clone()).collect()).check().err()
    }
}

/// One paste or file, which may be reviewed and taken again any number of times.
#[derive(Clone, Default)]
pub struct Intake {
    /// The field's text on each side of a paste.
    before: String,
    after: String,
    /// The class that all its names were last taken into.
    landed: Option<Id>,
    undos: Vec<Undo>,
}

impl Intake {
    /// A paste between these parts of the field. A file has nothing on either side.
    pub fn between(before: String, after: String) -> Self {
        Self { before, after, ..Self::default() }
    }

    /// The field with `text` pasted as it is.
    pub fn around(&self, text: &str) -> String {
        [&self.before, text, &self.after].concat()
    }

    fn is_whole_list(&self) -> bool {
        typed::names(&self.around("\n")).is_empty()
    }

    /// All the names of `sheet` as one class.
    pub fn whole(&self, session: &Session, sheet: &Sheet) -> Proposal {
        let name = match &sheet.classes()[..] {
            [only] => only.name.clone(),
            _ => String::new(),
        };
        let list = ClassList { name, names: sheet.outcome().names };
        let may_update = self.is_whole_list() && session.classroom.wanted_name.is_none();
        let mut classes = if may_update { self.other_classes(session) } else { Vec::new() };
        propose(list, &mut classes)
    }

    /// A class for each value of the class column, if it has several.
    pub fn classes(&self, session: &Session, sheet: &Sheet) -> Vec<Proposal> {
        let lists = sheet.classes();
        if !self.offers_classes(&lists) {
            return Vec::new();
        }
        let mut classes = self.other_classes(session);
        lists.into_iter().map(|list| propose(list, &mut classes)).collect()
    }

    /// Whether these lists are worth offering as classes.
    pub fn offers_classes(&self, lists: &[ClassList]) -> bool {
        self.is_whole_list()
            && (2..=MOST_CLASSES).contains(&lists.len())
            && lists.iter().any(|list| list.names.len() > 1)
    }

    /// Whether it has become a class already, so that taking it again only mends that.
    pub fn has_landed(&self) -> bool {
        self.landed.is_some()
    }

    fn other_classes(&self, session: &Session) -> Vec<Class> {
        let mut classes = session.classroom.shelf.classes();
        classes.retain(|class| Some(class.id) != self.landed && !class.numbered);
        classes
    }

    /// Puts all the names in the Players field.
    pub fn take(&mut self, session: &mut Session, whole: &Proposal) {
        let undo = session.undoably(|session| {
            if self.is_whole_list() && whole.fault().is_none() {
                let id = self.landed.or(whole.update.as_ref().map(|update| update.class));
                let id = store(session, id, &whole.list);
                session.open_class(id);
                self.landed = Some(id);
            } else {
                self.insert(session, &whole.list.names);
            }
        });
        self.undos.push(undo);
    }

    fn insert(&self, session: &mut Session, names: &[Name]) {
        let mut lines = typed::names(&self.before);
        let start = lines.len();
        lines.extend(names.iter().map(AsRef::as_ref).chain(typed::names(&self.after)));
        session.set_players(&lines.join("\n"));
        if session.editor.draft().roster().check().is_ok() {
            session.change_class(|class| {
                let players = class.players.iter_mut().skip(start).zip(names);
                for (player, name) in players.filter(|(player, name)| player.name == name.full) {
                    player.given_name.clone_from(&name.given);
                }
            });
        }
    }

    /// Makes or updates these classes in place of the one of everybody, and opens the first.
    pub fn take_classes(&mut self, session: &mut Session, proposals: &[Proposal]) {
        let is_in_use =
            |class: &Class| class.rotas().any(|rota| rota.lap > 0 || !rota.been.is_empty());
        let everybody = self.landed.take().and_then(|id| session.classroom.shelf.open(id));
        if everybody.is_some_and(|class| !is_in_use(&class)) {
            self.undo(session);
        }
        self.undos.push(session.undoably(|session| {
            let sound = proposals.iter().filter(|proposal| proposal.fault().is_none());
            let ids: Vec<_> = sound
                .map(|Proposal { list, update }| {
                    store(session, update.as_ref().map(|it| it.class), list)
                })
                .collect();
            // The class on the stage stays there, if it is one of them.
            let open = Some(session.classroom.class.id).filter(|id| ids.contains(id));
            open.or(ids.first().copied()).inspect(|&id| session.open_class(id));
        }));
    }

    /// Puts everything back as it was before it was first taken.
    pub fn undo(&mut self, session: &mut Session) {
        self.landed = None;
        self.undos.drain(..).rev().for_each(|undo| session.undo(&undo));
    }
}

/// Sets `list` against the class that has most of its people, which leaves `classes`.
fn propose(list: ClassList, classes: &mut Vec<Class>) -> Proposal {
    let places = (0..classes.len()).filter(|&place| {
        Changes::may_be_same_class(classes[place].players.len(), list.names.len())
    });
    let compared =
        places.map(|place| (place, Changes::between(&classes[place].listed_names(), &list.names)));
    let alike = compared.filter(|(_, changes)| changes.is_same_class());
    let best = alike.min_by_key(|(_, changes)| (Reverse(changes.stayers()), changes.leavers.len()));
    let update = best.map(|(place, changes)| {
        let class = classes.remove(place);
        Update {
            class: class.id,
            title: class.title(),
            news: changes.message(&class.listed_names(), &list.names),
            needs_consent: changes.are_any(),
        }
    });
    Proposal { list, update }
}

/// Stores `list` as class `id`, or as a new class, and gives the id.
fn store(session: &mut Session, id: Option<Id>, list: &ClassList) -> Id {
    let classroom = &mut session.classroom;
    let known = id.and_then(|id| classroom.shelf.open(id));
    let mut class = known.unwrap_or_else(|| Class {
        id: (classroom.new_id)(),
        name: classroom.wanted_name.take().unwrap_or_default(),
        ..Class::default()
    });
    if class.name.is_empty() {
        class.name = shortened(&list.name, limits::NAME_CHARS);
    }
    let class = class.updated(&list.names, classroom.new_player_id());
    classroom.shelf.put(Class { changed: classroom.clock.date(), ..class }).id
}
