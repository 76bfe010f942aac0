//! From a form or a link to a game on the stage. Each page has its own way in, so that the wasm
//! can be cut between them.

use super::running::Running;
use super::{Move, Show};
use crate::games::counting::Counting;
use crate::games::goose::Goose;
use crate::games::lab::Lab;
use crate::limits;
use crate::scene::Draw;
use crate::settings::check::{self, Findings};
use crate::settings::link::{self, At, Link};
use crate::settings::{Draft, Key, Tone};
use crate::tell::Tell;
use crate::words::grouped;

/// What a form comes to.
#[derive(Default)]
pub struct Staged {
    /// The game. There is none after a fault, or for a circle too large to play.
    pub show: Option<Box<dyn Show>>,
    /// What to say about the form.
    pub findings: Findings,
}

/// One page's way from its form to its game, at the start.
pub type Stager = fn(&Draft) -> Staged;

fn staged<G: Draw + Tell + 'static>(game: Option<G>, findings: Findings) -> Staged {
    Staged { show: game.map(|game| Box::new(Running::new(game)) as _), findings }
}

/// The rhyme page's [`Stager`].
pub fn rhyme(draft: &Draft) -> Staged {
    let (settings, findings) = check::rhyme(draft);
    staged(settings.map(Counting::new), findings)
}

/// The Josephus page's [`Stager`].
pub fn josephus(draft: &Draft) -> Staged {
    let (settings, findings) = check::josephus(draft);
    staged(settings.map(Counting::new), findings)
}

/// The goose page's [`Stager`].
pub fn goose(draft: &Draft) -> Staged {
    let (settings, findings) = check::goose(draft);
    staged(settings.map(Goose::new), findings)
}

/// The lab's [`Stager`].
pub fn lab(draft: &Draft) -> Staged {
    let (settings, mut findings) = check::lab(draft);
    let mut running = settings.map(|settings| Running::new(Lab::new(settings)));
    // Loading and one sort stay far below the limit, so typing values plays nothing.
    if running.take_if(|lab| !draft.ops.is_empty() && !lab.fits(limits::LAB_WRITES)).is_some() {
        let why =
            format!("A history makes at most {} pointer writes.", grouped(limits::LAB_WRITES));
        findings.note(Key::Op, Tone::Fault, why);
    }
    Staged { show: running.map(|lab| Box::new(lab) as _), findings }
}

/// The game of `link`, at the round that it names; or no game, and why not.
pub fn open(link: &Link, stage: Stager) -> Staged {
    let mut staged = stage(&link.draft);
    let blamed = |findings: &Findings| findings.fault().map(|note| link.blame(note));
    let mut fault = link.fault.clone().or_else(|| blamed(&staged.findings));
    for variant in link.hidden_fields() {
        fault = fault.or_else(|| blamed(&stage(&variant).findings));
    }
    match (&mut staged.show, link.at) {
        (Some(show), At::End) if fault.is_none() => show.steer(Move::End),
        (Some(show), At::Round(round)) if fault.is_none() => match show.reel_of(round) {
            Ok(reel) => show.steer(Move::After(reel)),
            Err(why) => fault = Some(link::bad("at", &why)),
        },
        _ => {}
    }
    if fault.is_some() {
        staged.findings.notes.retain(|note| note.tone == Tone::Tally);
        (staged.show, staged.findings.puzzle, staged.findings.link_fault) = (None, None, fault);
    }
    staged
}
