//! A class as one line of text, in storage and in exports. [`read`] is the one door for every
//! version. Each class is a line of its own, so that damage can touch only that one.

use super::{Class, Draw, Face, Id, Player, Role, Rota, version_1};
use crate::limits;
use crate::record::Record;

/// The version that this release writes, and the newest that it reads.
pub(super) const VERSION: u64 = 2;

/// Why a line is not a class.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unreadable {
    /// A newer release wrote it.
    Newer,
    /// Its end is missing.
    CutShort,
    /// It never was one, or has been changed.
    Damaged,
}

/// The class in a stored or exported `line`, of any version.
pub fn read(line: &str) -> Result<Class, Unreadable> {
    let record = Record::parse(line);
    let class = match record.number("v").ok_or(Unreadable::Damaged)? {
        version if version > VERSION => return Err(Unreadable::Newer),
        _ if !line.trim_end().ends_with("&end") => return Err(Unreadable::CutShort),
        1 => version_1::read(&record),
        VERSION => read_class(record),
        _ => None,
    };
    let is_sound = |class: &Class| {
        class.roster().check().is_ok() && class.places().len() == class.players.len()
    };
    class.filter(is_sound).ok_or(Unreadable::Damaged)
}

fn read_class(record: Record) -> Option<Class> {
    let mut sections = record.sections(&["player", "rota", "draw"]).into_iter();
    let head = sections.next()?;
    let mut class = Class {
        id: head.number("id")?,
        name: head.text("name").into(),
        changed: head.number("changed")?,
        numbered: head.get("numbered").is_some(),
        apart: head.numbers("apart")?.as_chunks().0.to_vec(),
        ..Class::default()
    };
    let mut rotas = Vec::new();
    for section in sections {
        if section.get("player").is_some() {
            class.players.push(read_player(&section)?);
        } else if section.get("rota").is_some() {
            rotas.push(read_rota(&section)?);
        } else {
            class.draw = Some(read_draw(&section)?);
        }
    }
    let mut rotas = rotas.into_iter();
    Some(Class { rota: rotas.next()?, other_rotas: rotas.collect(), ..class })
}

fn read_player(section: &Record) -> Option<Player> {
    let look = u16::try_from(section.number("look")?).ok()?.into();
    Some(Player {
        id: section.number("player")?,
        name: section.get("name")?.into(),
        full_name: section.get("full").map(String::from),
        given_name: section.get("given").map(String::from),
        face: Face { look, photo: section.number("photo") },
        away_on: section.number("away"),
    })
}

fn read_rota(section: &Record) -> Option<Rota> {
    Some(Rota {
        id: section.number("rota")?,
        name: section.text("name").into(),
        lap: section.number("lap")?,
        been: section.numbers("been")?,
        earlier: section.numbers("earlier")?,
    })
}

fn read_draw(section: &Record) -> Option<Draw> {
    let role = |&[player, excused, group]: &[u64; 3]| {
        (group <= limits::PLAYERS as u64).then_some(Role {
            player,
            excused: excused > 0,
            group: group as usize,
        })
    };
    Some(Draw {
        setup: section.text("draw").into(),
        seed: section.number("seed"),
        cast: section.numbers("cast")?.as_chunks().0.iter().map(role).collect::<Option<_>>()?,
        winners: section.numbers("winners")?,
        speaker: section.number("speaker").map_or(0, |at| at.min(limits::PLAYERS as u64) as usize),
    })
}

/// The line that is stored or exported for `class`.
pub fn write(class: &Class) -> String {
    let mut line = Record::default();
    line.push_number("v", VERSION);
    line.push_number("id", class.id);
    line.push("name", &class.name);
    line.push_number("changed", class.changed);
    if class.numbered {
        line.push_number("numbered", 1);
    }
    line.push_numbers("apart", class.apart.as_flattened());
    class.players.iter().for_each(|player| write_player(&mut line, player));
    for rota in class.rotas() {
        line.push_number("rota", rota.id);
        line.push("name", &rota.name);
        line.push_number("lap", rota.lap);
        line.push_numbers("been", &rota.been);
        line.push_numbers("earlier", &rota.earlier);
    }
    if let Some(draw) = &class.draw {
        let role = |role: &Role| [role.player, role.excused.into(), role.group as Id];
        line.push("draw", &draw.setup);
        line.push_numbers("seed", draw.seed.as_slice());
        line.push_numbers("cast", &Vec::from_iter(draw.cast.iter().flat_map(role)));
        line.push_numbers("winners", &draw.winners);
        if draw.speaker > 0 {
            line.push_number("speaker", draw.speaker as u64);
        }
    }
    format!("{line}&end")
}

fn write_player(line: &mut Record, player: &Player) {
    line.push_number("player", player.id);
    line.push("name", &player.name);
    line.push_all("full", player.full_name.as_slice());
    line.push_all("given", player.given_name.as_slice());
    line.push_number("look", player.face.look as u64);
    line.push_numbers("photo", player.face.photo.as_slice());
    line.push_numbers("away", player.away_on.as_slice());
}
