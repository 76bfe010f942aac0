//! A class and its latest draw, as the form of a game.

use rustc_hash::FxHashMap;

use crate::class::{Class, Draw, Id, Standing};
use crate::form::{Draft, SEED};
use crate::games::Page;
use crate::games::counting::PICK;
use crate::games::counting::rhyme::takes_turns;
use crate::link;

/// How each player of `class` stands for the next draw of `draft`.
pub(super) fn standings(class: &Class, today: u64, draft: &Draft) -> Vec<Standing> {
    let excused = if takes_turns(draft) {
        class.rota.excused(&class.here(today))
    } else {
        Default::default()
    };
    let standings = class.players.iter().map(|player| Standing {
        face: player.face,
        away: player.is_away(today),
        excused: excused.contains(&player.id),
        group: 0,
    });
    standings.collect()
}

/// All that a draw depends on besides the players.
pub(super) fn setup(page: Page, draft: &Draft, class: &Class) -> String {
    let mut settings =
        link::settings(page, &draft.as_wished()).without(SEED.name).with("page", page.spec().path);
    if takes_turns(draft) {
        settings.push_number("rota", class.rota.id);
    }
    settings.to_string()
}

/// The form that plays the latest draw of `class`, if it still goes with `draft`.
///
/// Groups follow who is here. A fair order stays as it was drawn while everyone in it is still in
/// the class. Any other draw gives way to the ring of those who are here now.
pub(super) fn drawn(page: Page, draft: &Draft, class: &Class, today: u64) -> Option<Draft> {
    let draw = class.draw.as_ref().filter(|draw| draw.setup == setup(page, draft, class))?;
    let cast = || draw.cast.iter().map(|role| role.player);
    let is_cast = |ids: &[Id]| cast().eq(ids.iter().copied());
    let drawn = form_of(draw, draft, class, today);
    let present = class.players.iter().zip(&drawn.standings).filter(|(_, standing)| !standing.away);
    let stands = match draft.get(PICK) {
        _ if draw.groups() > 0 => true,
        "order" if draw.seed.is_some() => {
            is_cast(&Vec::from_iter(present.map(|(player, _)| player.id)))
        }
        _ => is_cast(&class.here(today)),
    };
    stands.then_some(drawn)
}

pub(super) fn form_of(draw: &Draw, draft: &Draft, class: &Class, today: u64) -> Draft {
    let roles: FxHashMap<Id, usize> =
        draw.cast.iter().enumerate().map(|(index, role)| (role.player, index)).collect();
    let mut drawn = draft.clone();
    drawn.set(SEED, &draw.seed.map(|seed| seed.to_string()).unwrap_or_default());
    let standings = class.players.iter().map(|player| {
        let role = roles.get(&player.id).map(|&index| draw.cast[index]);
        match role.filter(|role| role.group == 0 || !player.is_away(today)) {
            Some(role) => Standing {
                face: player.face,
                away: false,
                excused: role.excused,
                group: role.group,
            },
            None => Standing { face: player.face, away: true, ..Standing::default() },
        }
    });
    drawn.standings = standings.collect();
    drawn
}
