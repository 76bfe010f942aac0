//! A class: players with ids, and all that hangs on those ids.

use rustc_hash::{FxHashMap, FxHashSet};

use super::{Draw, Face, Id, Matching, Player, Role, Roster, Rota};
use crate::language::{Argument, Message, msg};

/// A list of players, and what is remembered about it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Class {
    /// What it is stored under.
    pub id: Id,
    /// Its name, which may be empty.
    pub name: String,
    /// When it was last changed, in local milliseconds since 1970.
    pub changed: u64,
    /// Whether it was typed as a number, so that its players are called 1, 2, 3 and so on.
    pub numbered: bool,
    /// Who is in it, in the order of the list.
    pub players: Vec<Player>,
    /// The rota in use.
    pub rota: Rota,
    /// Its other rotas.
    pub other_rotas: Vec<Rota>,
    /// Pairs who are never drawn into one group.
    pub apart: Vec<[Id; 2]>,
    /// Its latest draw.
    pub draw: Option<Draw>,
}

impl Class {
    /// A class with no history. Its players' ids count up from `first_player`.
    pub fn new(id: Id, roster: &Roster, first_player: Id) -> Self {
        let player = |(place, name): (usize, String)| Player {
            id: first_player.wrapping_add(place as Id + 1),
            name,
            face: Face::drawn(place),
            ..Player::default()
        };
        let players = roster.names().iter().cloned().enumerate().map(player).collect();
        Self { id, numbered: matches!(roster, Roster::Numbered(_)), players, ..Self::default() }
    }

    /// Who is who in `roster`, which must be able to play.
    pub fn matching<'a>(&self, roster: &'a Roster) -> Matching<'a> {
        Matching::new(&self.players, self.numbered, roster)
    }

    /// This class with another list. Those who are matched keep all that is theirs.
    #[must_use]
    pub fn relisted(self, matching: &Matching<'_>, first_newcomer: Id) -> Self {
        let Matching { names, places, numbered, .. } = matching;
        Self { numbered: *numbered, ..self.with_names(names, places, first_newcomer) }
    }

    /// This class with these `names`, each for the player at one of `places` or else a newcomer.
    pub(super) fn with_names(
        mut self,
        names: &[String],
        places: &[Option<usize>],
        first_newcomer: Id,
    ) -> Self {
        // Nobody inherits the face of someone who has only just left.
        let taken: FxHashSet<u64> =
            self.players.iter().map(|player| player.face.look as u64).collect();
        let mut looks = (0..).filter(|&look| !taken.contains(&(look as u64)));
        let mut id = first_newcomer;
        let mut newcomer = || {
            id = id.wrapping_add(1);
            Player { id, face: Face::drawn(looks.next().unwrap_or(0)), ..Player::default() }
        };
        let player = |(name, was): (&String, &Option<usize>)| {
            let mut player =
                was.map_or_else(&mut newcomer, |place| std::mem::take(&mut self.players[place]));
            player.name.clone_from(name);
            player
        };
        let players = names.iter().zip(places).map(player).collect();
        Self { numbered: false, players, ..self }
    }

    /// Its list.
    pub fn roster(&self) -> Roster {
        match self.numbered {
            true => Roster::Numbered(self.players.len() as u64),
            false => Roster::Named(self.players.iter().map(|player| player.name.clone()).collect()),
        }
    }

    /// Each player, with a name that tells them from a namesake.
    pub fn labelled(&self) -> impl Iterator<Item = (&Player, String)> {
        self.players.iter().zip(self.roster().players().unwrap_or_default().names)
    }

    /// Those names for `ids`, leaving out anyone who is no longer in the class.
    pub fn labels(&self, ids: &[Id]) -> Vec<String> {
        if ids.is_empty() {
            return Vec::new();
        }
        let (places, labels) = (self.places(), self.roster().players().unwrap_or_default().names);
        ids.iter().filter_map(|id| labels.get(*places.get(id)?).cloned()).collect()
    }

    /// Each player's place in the list.
    pub fn places(&self) -> FxHashMap<Id, usize> {
        self.players.iter().enumerate().map(|(place, player)| (player.id, place)).collect()
    }

    /// A player, to be changed.
    pub fn player_mut(&mut self, id: Id) -> Option<&mut Player> {
        self.players.iter_mut().find(|player| player.id == id)
    }

    /// Its players' photos.
    pub fn photos(&self) -> impl Iterator<Item = Id> {
        self.players.iter().filter_map(|player| player.face.photo)
    }

    /// Those who are not away on `day`.
    pub fn here(&self, day: u64) -> Vec<Id> {
        self.players.iter().filter(|player| !player.is_away(day)).map(|player| player.id).collect()
    }

    /// Whether it has a rule for these two players, either way round.
    pub fn keeps_apart(&self, [one, other]: [Id; 2]) -> bool {
        self.apart.iter().any(|pair| pair.contains(&one) && pair.contains(&other))
    }

    /// Every rota, the one in use first.
    pub fn rotas(&self) -> impl Iterator<Item = &Rota> {
        [&self.rota].into_iter().chain(&self.other_rotas)
    }

    /// What each rota is called, oldest first. Those with no name are numbered from the second on.
    pub fn rota_titles(&self) -> Vec<(Id, Message)> {
        let (mut rotas, mut unnamed) = (Vec::from_iter(self.rotas()), 1_usize..);
        rotas.sort_by_key(|rota| rota.id);
        let mut title =
            |rota: &Rota| match rota.name.trim().is_empty().then(|| unnamed.next()).flatten() {
                None => Message::verbatim(&rota.name),
                Some(1) => msg!(rota_unnamed),
                Some(number) => msg!(rota_unnamed).then(Message::verbatim(number)),
            };
        rotas.into_iter().map(|rota| (rota.id, title(rota))).collect()
    }

    /// Makes rota `id` the one in use, as a new one if there is none.
    pub fn use_rota(&mut self, id: Id) {
        if id != self.rota.id {
            let place = self.other_rotas.iter().position(|rota| rota.id == id);
            let next = place
                .map_or(Rota { id, ..Rota::default() }, |place| self.other_rotas.remove(place));
            self.other_rotas.push(std::mem::replace(&mut self.rota, next));
        }
    }

    /// Removes rota `id`, unless it is the only one.
    pub fn delete_rota(&mut self, id: Id) {
        if let Some(other) = self.other_rotas.last().filter(|_| self.rota.id == id) {
            self.use_rota(other.id);
        }
        self.other_rotas.retain(|rota| rota.id != id);
    }

    /// Puts whoever is here on `day`, and in none of the groups that were drawn, in a smallest one
    /// that breaks no rule. Nobody else moves.
    pub fn place_latecomers(&mut self, day: u64) {
        let here = self.here(day);
        let Some(draw) = self.draw.as_mut().filter(|draw| draw.groups() > 0) else { return };
        let mut group_of: FxHashMap<Id, usize> =
            draw.cast.iter().map(|role| (role.player, role.group)).collect();
        let mut sizes = vec![0_usize; draw.groups() + 1];
        here.iter().filter_map(|player| group_of.get(player)).for_each(|&group| sizes[group] += 1);
        for player in here {
            if group_of.contains_key(&player) {
                continue;
            }
            let rules = self.apart.iter().filter(|pair| pair.contains(&player));
            let barred =
                Vec::from_iter(rules.flatten().filter_map(|other| group_of.get(other).copied()));
            let best = (1..sizes.len()).min_by_key(|group| (barred.contains(group), sizes[*group]));
            let group = best.unwrap_or(1);
            sizes[group] += 1;
            group_of.insert(player, group);
            draw.cast.push(Role { player, excused: false, group });
        }
    }

    /// Its name, or for want of one, its first few players.
    pub fn title(&self) -> Message {
        if self.name.is_empty() { self.preview() } else { Message::verbatim(&self.name) }
    }

    /// Its first few players.
    pub fn preview(&self) -> Message {
        match self.roster() {
            Roster::Numbered(count) => msg!(count_numbered_players, count),
            Roster::Named(names) => Message::verbatim(Argument::some_of(&names, 3)),
        }
    }
}
