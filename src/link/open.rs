//! From a link to its game.

use super::read::bad;
use super::view::step_key;
use super::{At, Link};
use crate::form::{CLASS, Draft, Findings, PLAYERS, SEED, Tone};
use crate::games::{Build, Built};
use crate::language::{Message, msg};
use crate::playback::{Game, Grain, Seek};

impl Link {
    /// Whether it holds one draw or one day's players, and not only a set-up.
    pub fn is_result(&self) -> bool {
        !self.draft.is_default(SEED) || !self.draft.standings.is_empty()
    }

    /// The game of its form, as `seated` for its class, at the round that it names; or why not.
    pub fn open(&self, seated: &Draft, build: Build) -> Built {
        let mut built = build(seated);
        if let Err(fault) = self.go_to_its_round(&mut built, build) {
            built.findings.notes.retain(|note| note.tone == Tone::Summary);
            (built.game, built.findings.puzzle) = (None, None);
            built.findings.link_fault = Some(fault);
        }
        built
    }

    fn go_to_its_round(&self, built: &mut Built, build: Build) -> Result<(), Message> {
        self.fault.clone().map_or(Ok(()), Err)?;
        // A fault that only today's absences bring about is not the link's.
        if built.findings.faults().next().is_some() && self.draft.is_default(CLASS) {
            self.blame(&build(&self.draft).findings)?;
        }
        self.hidden_fields().try_for_each(|variant| self.blame(&build(&variant).findings))?;
        match (&mut built.game, self.at) {
            (Some(game), At::End | At::Result) => game.seek(Seek::End),
            (Some(game), At::Round(round)) => {
                game.seek(Seek::After(game.reel_of(round).map_err(|why| bad("at", why))?));
            }
            // A history that someone wrote is there to be watched.
            (Some(game), At::Start) if !self.draft.history.is_empty() => game.seek(Seek::Start),
            _ => {}
        }
        built.game.as_deref_mut().map_or(Ok(()), |game| self.go_to_its_step(game))
    }

    /// With no round, a step is one of those that build the list.
    fn go_to_its_step(&self, game: &mut dyn Game) -> Result<(), Message> {
        let Some((grain, step)) = self.view.step else { return Ok(()) };
        let reel = if self.at == At::Start { 0 } else { game.position().at.reel };
        game.set_grain(grain);
        let mut reach = |step: u64| {
            game.seek(Seek::Step(reel, step.try_into().unwrap_or(usize::MAX)));
            let at = game.position().at;
            (if grain == Grain::Pointers { at.write } else { at.step }) as u64
        };
        let (least, most) = (reach(0), reach(u64::MAX));
        if reach(step) == step {
            Ok(())
        } else {
            Err(bad(step_key(grain), msg!(link_step_range, least, most)))
        }
    }

    /// The first fault in a field, under the name that the link gives that field.
    fn blame(&self, findings: &Findings) -> Result<(), Message> {
        let Some(note) = findings.faults().next() else { return Ok(()) };
        let name = if note.key == PLAYERS && self.numbered { "n" } else { note.key.name };
        Err(bad(name, note.message.clone()))
    }

    /// Forms that would show each field which this one sets but hides. A form forgives a fault in
    /// a hidden field, but a link's author would want to know.
    fn hidden_fields(&self) -> impl Iterator<Item = Draft> {
        let keys = self.page.spec().keys.iter();
        let hidden = keys.filter(|key| !self.draft.uses(key) && !self.draft.is_default(key));
        hidden.filter_map(|key| key.needs).map(|(other, value)| {
            let mut variant = self.draft.clone();
            variant.set(other, value);
            variant
        })
    }
}
