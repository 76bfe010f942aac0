//! Making a fair draw, and what can be done with it afterwards.

use rustc_hash::FxHashSet;

use super::{Classroom, Home, Session, staging};
use crate::class::{Class, Draw, Id, Role};
use crate::form::{Checker, Draft, SEED};
use crate::games::Page;
use crate::games::counting::{PICK, Pick, Settings, groups, rhyme};
use crate::language::{Argument, Message, msg};
use crate::playback::{Dice, Lineup, Member, NAMES_IN_A_SENTENCE};

impl Session {
    /// Whether chance decides the game, so that each play of it is a new draw.
    pub fn is_fair(&self) -> bool {
        self.editor.page().spec().is_fair(self.editor.draft())
    }

    /// Whether the game is fair and has not been drawn, so that it has only its opening.
    pub fn awaits_draw(&self) -> bool {
        self.is_fair() && self.editor.played().is_default(SEED)
    }

    /// Makes a new draw from those who are here, and stands at its start. Says whether it could.
    pub fn draw(&mut self) -> bool {
        if !self.editor.is_valid() {
            return false;
        }
        self.act_on_class(&mut Classroom::refresh);
        let (page, mut draft) = (self.editor.page(), self.editor.draft().clone());
        let (class, here, seed) =
            (self.classroom.class(), self.classroom.here(), (self.new_seed)());
        draft.set(SEED, &seed.to_string());
        let settings =
            (page == Page::Rhyme).then(|| rhyme::check(&mut Checker::new(&draft))).flatten();
        let groups = match self.fair_groups(settings.as_ref(), &here) {
            Ok(groups) if self.editor.is_valid() => groups,
            refused => {
                self.refusal = refused.err();
                return false;
            }
        };
        let present = draft.standings.iter().filter(|standing| !standing.away);
        let roles = here.iter().zip(present).zip(groups);
        let cast = roles.map(|((&player, standing), group)| Role {
            player,
            excused: standing.excused,
            group,
        });
        let winners = match &settings {
            Some(settings) if settings.pick == Pick::First => vec![here[settings.first_out()]],
            _ => Vec::new(),
        };
        let draw = Draw {
            setup: staging::setup(page, &draft, class),
            seed: Some(seed),
            cast: cast.collect(),
            winners,
            speaker: 0,
        };
        self.classroom.change(&mut |class| {
            if rhyme::takes_turns(&draft) {
                draw.winners.iter().for_each(|&player| class.rota.give_turn(player, &here));
            }
            class.draw = Some(draw.clone());
        });
        self.restage();
        self.playback.load(|| self.editor.build_played());
        // A reload finds the draw only by its settings, so those cannot wait.
        self.write_address();
        self.replaced = None;
        true
    }

    /// A group for each of those who are `here`, or 0 for each if the game makes none.
    fn fair_groups(&self, settings: Option<&Settings>, here: &[Id]) -> Result<Vec<usize>, Message> {
        let Some(Pick::Groups(count)) = settings.map(|settings| settings.pick) else {
            return Ok(vec![0; here.len()]);
        };
        let place = |id| here.iter().position(|&player| player == id);
        let rules = self.classroom.class().apart.iter().filter(|[one, other]| one != other);
        let apart =
            Vec::from_iter(rules.filter_map(|&[one, other]| Some([place(one)?, place(other)?])));
        let mut dice = Dice::new((self.new_seed)());
        groups::draw(here.len(), count, &apart, &mut dice).ok_or(msg!(groups_impossible, count))
    }

    /// Why the latest press made no draw.
    pub fn refusal(&self) -> Option<&Message> {
        self.refusal.as_ref()
    }

    /// Notes the result on the stage in the class, before an edit takes it off the stage. Groups
    /// then stay as they are, and a winner is still named.
    pub(super) fn hold_result(&mut self) {
        let held = match (self.editor.played().get(PICK), self.editor.is_drawn()) {
            ("teams", false) => self.draw_of_groups(),
            ("last", true) => self.draw_with_winners(),
            _ => None,
        };
        if held.is_some() {
            self.classroom.change(&mut |class| class.draw.clone_from(&held));
        }
    }

    /// The groups on the stage, which were replayed or counted out as typed, as a draw.
    fn draw_of_groups(&mut self) -> Option<Draw> {
        let Lineup::Groups(groups) = self.playback.lineup()? else { return None };
        let seed = self.editor.draft().get(SEED).parse().ok();
        self.end_replay();
        let mut cast = Vec::new();
        for (group, members) in (1..).zip(&groups) {
            cast.extend(self.ids_of(members).map(|player| Role { player, excused: false, group }));
        }
        let setup = staging::setup(self.editor.page(), self.editor.draft(), self.classroom.class());
        Some(Draw { setup, seed, cast, ..Draw::default() })
    }

    /// The order on the stage as a draw, even if it was counted out as typed. A link's is none.
    pub(super) fn draw_of_order(&self) -> Option<Draw> {
        let (class, draft) = (self.classroom.class(), self.editor.draft());
        if self.editor.is_drawn() {
            return class.draw.clone();
        }
        let role = |player| Role { player, ..Role::default() };
        (!self.is_fair() && !draft.replay).then(|| Draw {
            setup: staging::setup(self.editor.page(), draft, class),
            cast: self.classroom.here().into_iter().map(role).collect(),
            ..Draw::default()
        })
    }

    /// Whether nothing but the form decides the game on the stage.
    pub fn is_as_typed(&self) -> bool {
        let has_moves = self.editor.is_drawn() && self.editor.draft().get(PICK) == "teams";
        !self.is_fair() && !has_moves
    }

    /// The class's draw with the winners that play has come to, unless it names them already.
    fn draw_with_winners(&self) -> Option<Draw> {
        let draw = self.classroom.class().draw.as_ref().filter(|draw| draw.winners.is_empty())?;
        let Lineup::Winners(winners) = self.playback.lineup()? else { return None };
        Some(Draw { winners: self.ids_of(&winners).collect(), ..draw.clone() })
    }

    fn ids_of(&self, members: &[Member]) -> impl Iterator<Item = Id> {
        let players = &self.classroom.class().players;
        members.iter().filter_map(|member| Some(players.get(member.place)?.id))
    }

    /// Who won the latest draw, while it is not on the stage.
    pub fn last_winners(&self) -> Option<Message> {
        let class = self.classroom.class();
        let draw = class
            .draw
            .as_ref()
            .filter(|_| self.awaits_draw() && self.editor.page() == Page::Rhyme)?;
        let names = class.labels(&draw.winners);
        (!names.is_empty())
            .then(|| msg!(last_winners, names = Argument::some_of(&names, NAMES_IN_A_SENTENCE)))
    }

    /// Moves the player at `place` in the list to another `group`. Nobody else moves.
    pub fn move_to_group(&mut self, place: usize, group: usize) {
        self.hold_result();
        let id = self.classroom.class().players.get(place).map(|player| player.id);
        self.change_quietly(&mut |class| {
            let roles = class.draw.iter_mut().flat_map(|draw| &mut draw.cast);
            roles
                .filter(|role| Some(role.player) == id && role.group > 0)
                .for_each(|role| role.group = group);
        });
    }

    /// Takes back the latest turn with its result, or a starting over.
    pub fn undo_turn(&mut self) {
        if self.can_undo_draw() {
            return self.undo_draw();
        }
        self.change_quietly(&mut |class| {
            let latest = class.rota.been.last().copied();
            class.draw.take_if(|draw| latest.is_some() && draw.winners == latest.as_slice());
            class.rota.undo();
        });
    }

    /// Puts everyone back in waiting.
    pub fn reset_turns(&mut self) {
        self.change_quietly(&mut |class| {
            class.draw.take_if(|draw| !draw.winners.is_empty());
            class.rota.start_over();
        });
    }

    /// Who has had a turn, of the class's players. The latest is a secret until the count reaches it.
    pub fn turns(&self) -> &[Id] {
        let Class { rota, draw, .. } = self.classroom.class();
        let is_counting = self.editor.is_drawn() && !self.playback.is_finished();
        match (&rota.been[..], draw) {
            ([earlier @ .., latest], Some(draw)) if is_counting && draw.winners == [*latest] => {
                earlier
            }
            (been, _) => been,
        }
    }

    /// How many of those who are here have had a turn, and how many are here.
    pub fn turn_count(&self) -> (usize, usize) {
        let (here, been) =
            (self.classroom.here(), FxHashSet::from_iter(self.turns().iter().copied()));
        (here.iter().filter(|&player| been.contains(player)).count(), here.len())
    }

    /// A change that is part of playing, and so leaves a guest a guest.
    fn change_quietly(&mut self, change: &mut dyn FnMut(&mut Class)) {
        self.act_on_class(&mut |classroom| classroom.change(change));
    }

    /// Gives a replayed pick its turn among the guests, so that the next draw goes on from it.
    pub(super) fn note_replayed_turn(&mut self, draft: &Draft) {
        if self.classroom.home() == Home::Guest
            && draft.replay
            && rhyme::takes_turns(draft)
            && let Some(settings) = rhyme::check(&mut Checker::new(draft))
        {
            let (here, class) = (self.classroom.here(), &mut self.classroom.class);
            let picked = here[settings.first_out()];
            class.rota.been.push(picked);
            class.draw = Some(Draw { winners: vec![picked], ..Draw::default() });
        }
    }
}
