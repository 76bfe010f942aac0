//! The form being edited, and those of the other pages.

use crate::class::Standing;
use crate::form::{CLASS, Draft, Findings, Key, PLAYERS};
use crate::games::{Build, Built, Page};
use crate::link::{At, Link};
use crate::playback::{Game, Seek};

/// Every page's form.
pub struct Editor {
    page: Page,
    draft: Draft,
    /// The same form with the class's latest draw in it, while that is on the stage.
    drawn: Option<Draft>,
    findings: Findings,
    /// The link that was opened, until something is edited.
    link: Option<Link>,
    /// Whether a field has just been typed in, and so answers for its own faults.
    is_typed: bool,
    /// The other pages, as they were left.
    parked: Vec<(Page, Draft)>,
    /// The pages whose code has arrived.
    builders: Vec<(Page, Build)>,
    edition: u64,
    refills: u64,
}

impl Default for Editor {
    fn default() -> Self {
        let (draft, findings, link, parked, builders) = Default::default();
        Self {
            page: Page::ALL[0],
            draft,
            drawn: None,
            findings,
            link,
            is_typed: false,
            parked,
            builders,
            edition: 0,
            refills: 0,
        }
    }
}

impl Editor {
    /// The present page.
    pub fn page(&self) -> Page {
        self.page
    }

    /// Its form.
    pub fn draft(&self) -> &Draft {
        &self.draft
    }

    /// The form that the game on the stage was built from.
    pub fn played(&self) -> &Draft {
        self.drawn.as_ref().unwrap_or(&self.draft)
    }

    /// Whether the game on the stage is the class's latest draw.
    pub fn is_drawn(&self) -> bool {
        self.drawn.is_some()
    }

    /// What there is to say about the form.
    pub fn findings(&self) -> &Findings {
        &self.findings
    }

    /// Counts the games that have been built, so that whatever is derived from one knows its age.
    pub fn edition(&self) -> u64 {
        self.edition
    }

    /// Counts the changes other than typing, after which the fields must be filled again.
    pub fn refills(&self) -> u64 {
        self.refills
    }

    /// Whether the form is known to be valid. Nothing is before its page's code has checked it.
    pub fn is_valid(&self) -> bool {
        self.builder().is_some() && self.findings.first_fault().is_none()
    }

    /// Whether the form is still that of the link that was opened.
    pub(super) fn is_linked(&self) -> bool {
        self.link.is_some()
    }

    /// Whether that link opens on a result, whose count is still to be watched.
    pub(super) fn is_shared_result(&self) -> bool {
        self.link.as_ref().is_some_and(|link| link.at == At::Result)
    }

    /// The form of `page` as it was left.
    pub(super) fn parked(&self, page: Page) -> Option<&Draft> {
        self.parked.iter().find(|(parked, _)| *parked == page).map(|(_, draft)| draft)
    }

    /// Keeps the form of `page` for her return.
    pub(super) fn park(&mut self, page: Page, draft: Draft) {
        self.parked.retain(|(parked, _)| *parked != page);
        self.parked.push((page, draft));
    }

    /// Takes the code of a page, and says whether that is news.
    pub(super) fn install(&mut self, page: Page, build: Build) -> bool {
        let is_new = self.builders.iter().all(|(known, _)| *known != page);
        self.builders.extend(is_new.then_some((page, build)));
        is_new
    }

    fn builder(&self) -> Option<Build> {
        self.builders.iter().find(|(page, _)| *page == self.page).map(|&(_, build)| build)
    }

    /// Replaces the form. While it is still the form of a `link`, that decides where it opens.
    pub(super) fn open(&mut self, page: Page, draft: Draft, link: Option<Link>) {
        let left =
            (std::mem::replace(&mut self.page, page), std::mem::replace(&mut self.draft, draft));
        // Half a link is not worth coming back to, and must not pass for a whole one.
        if self.edition > 0 && self.findings.link_fault.is_none() {
            self.park(left.0, left.1);
        }
        (self.link, self.drawn, self.is_typed) = (link, None, false);
        self.refills += 1;
    }

    pub(super) fn type_in(&mut self, key: &'static Key, text: &str) {
        (self.link, self.is_typed) = (None, key != PLAYERS);
        // The field that gives way to this one is about to be emptied.
        self.refills += u64::from(self.draft.rival(key).is_some());
        self.draft.set(key, text);
    }

    /// The form, to be changed on the user's behalf.
    pub(super) fn change(&mut self) -> &mut Draft {
        self.link = None;
        self.refills += 1;
        &mut self.draft
    }

    /// The same, where no field shows the change.
    pub(super) fn change_unseen(&mut self) -> &mut Draft {
        self.link = None;
        &mut self.draft
    }

    /// Takes what the class knows of the players.
    pub(super) fn seat(&mut self, standings: Vec<Standing>) {
        self.draft.standings = standings;
    }

    /// Has what was chosen for other players suit these. A link plays as it is written,
    /// unless it stands for a class.
    pub(super) fn fit(&mut self) {
        let is_fixed = self.link.as_ref().is_some_and(|link| link.draft.is_default(CLASS));
        if !std::mem::take(&mut self.is_typed) && !is_fixed {
            let ceilings = (self.page.spec().ceilings)(&self.draft);
            self.refills += u64::from(self.draft.lower_to(&ceilings));
        }
    }

    /// Puts a draw on the stage, or takes it off.
    pub(super) fn stage(&mut self, drawn: Option<Draft>) {
        self.drawn = drawn;
    }

    /// Checks the form, and makes its game. A draw that was made earlier stands at its result.
    pub(super) fn build(&mut self) -> Option<Box<dyn Game>> {
        let Built { mut game, findings } = match (self.builder(), &self.link) {
            (Some(build), Some(link)) => link.open(&self.draft, build),
            (Some(build), None) => build(&self.draft),
            (None, Some(link)) => link.open(&self.draft, |_| Built::default()),
            (None, None) => Built::default(),
        };
        self.findings = findings;
        self.edition += 1;
        if game.take_if(|_| self.is_drawn()).is_some() {
            game = self.build_played();
            game.iter_mut().for_each(|game| game.seek(Seek::End));
        }
        game
    }

    /// Makes the game that is to be on the stage, from a form that has been checked already.
    pub(super) fn build_played(&mut self) -> Option<Box<dyn Game>> {
        self.edition += 1;
        self.builder()?(self.played()).game
    }
}
