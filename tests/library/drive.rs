//! Drives the library by the steps that the page takes.

use std::fs;
use std::path::{Path, PathBuf};

use eeny::errands::{self, Job, Outbox};
use eeny::play::Replay;
use eeny::record::Record;
use eeny::scene::Point;
use eeny::settings::{
    CountingSettings, Draft, Findings, GooseSettings, LabSettings, Note, Page, check, link,
};
use eeny::show::{self, Move, Show, Staged, Stager, Study};
use eeny::solve::Circle;
use eeny::tell::compare::Difference;
use eeny::tell::{Kind, Printout};
use eeny::words::unfenced;

use super::model::{self, Played};

/// The seed that a link gets if it needs one and has none.
pub const NEW_SEED: u64 = 99;
/// The stage in Present, on a 1280x720 projector.
pub const PROJECTOR: Point = Point::new(1250.0, 690.0);

pub fn in_repository(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

pub fn read(path: &Path) -> String {
    fs::read_to_string(path).unwrap().replace("\r\n", "\n")
}

pub fn fixture(name: &str) -> String {
    read(&in_repository("tests/fixtures").join(name))
}

/// Every file under `folder`, at any depth.
pub fn files(folder: &Path) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    paths.flat_map(|path| if path.is_dir() { files(&path) } else { vec![path] }).collect()
}

/// The link and the text of a file in `fixtures/console`.
pub fn sample(name: &str) -> (String, String) {
    let file = fixture(&format!("console/{name}"));
    let (link, text) = file.split_once('\n').unwrap();
    (link.into(), text.into())
}

/// The way in of the page that `draft` belongs to.
pub fn stager(draft: &Draft) -> Stager {
    [show::rhyme, show::josephus, show::goose, show::lab][draft.page as usize]
}

/// What opening `hash` comes to.
pub fn staged(hash: &str) -> Staged {
    let link = link::read(hash, NEW_SEED);
    show::open(&link, stager(&link.draft))
}

/// The game where `hash` opens it, or the alert. A circle too large to play has no game.
pub fn try_open(hash: &str) -> Result<Option<Box<dyn Show>>, String> {
    let Staged { show, findings } = staged(hash);
    findings.link_fault.map_or(Ok(show), Err)
}

pub fn study(show: &mut dyn Show) -> &mut dyn Study {
    show::study(show).expect("every game can be studied")
}

/// The Console's blocks of text.
pub fn console(show: &mut dyn Show) -> Vec<String> {
    study(show).console().into_iter().map(|block| block.text).collect()
}

/// What any page's form checks out as.
#[derive(Debug, PartialEq)]
pub enum Settings {
    Counting(CountingSettings),
    Unplayed,
    Goose(GooseSettings),
    Lab(LabSettings),
}

pub struct Checked {
    pub settings: Option<Settings>,
    pub notes: Vec<Note>,
    pub puzzle: Option<(Circle, u64)>,
}

pub fn check(draft: &Draft) -> Checked {
    fn wrap<S>((settings, findings): (Option<S>, Findings), kind: fn(S) -> Settings) -> Checked {
        let Findings { notes, puzzle, .. } = findings;
        Checked {
            settings: settings.map(kind).or(puzzle.map(|_| Settings::Unplayed)),
            notes,
            puzzle,
        }
    }
    match draft.page {
        Page::Rhyme => wrap(check::rhyme(draft), Settings::Counting),
        Page::Josephus => wrap(check::josephus(draft), Settings::Counting),
        Page::Goose => wrap(check::goose(draft), Settings::Goose),
        Page::Lab => wrap(check::lab(draft), Settings::Lab),
    }
}

#[track_caller]
pub fn open(hash: &str) -> Box<dyn Show> {
    match try_open(hash) {
        Ok(show) => show.expect("the circle is small enough to play"),
        Err(why) => panic!("{hash:.200}: {why}"),
    }
}

#[track_caller]
pub fn alert(hash: &str) -> String {
    let Err(why) = try_open(hash) else { panic!("{hash:.200} opened") };
    why
}

#[track_caller]
pub fn settings(hash: &str) -> Settings {
    let link = link::read(hash, NEW_SEED);
    assert_eq!(try_open(hash).err(), None, "{hash:.200}");
    check(&link.draft).settings.unwrap()
}

#[track_caller]
pub fn counting(hash: &str) -> CountingSettings {
    let Settings::Counting(settings) = settings(hash) else { panic!("{hash} counts nobody out") };
    settings
}

/// Visits this moment and every later one.
pub fn each_step(show: &mut dyn Show, mut visit: impl FnMut(&mut dyn Show)) {
    loop {
        visit(show);
        let status = show.status();
        if status.finished {
            return;
        }
        show.steer(Move::Forward);
        assert!(show.status().at > status.at, "stuck at {status:?}");
    }
}

fn printouts(show: &mut dyn Show) -> Vec<Printout> {
    let mut replay = Replay::default();
    (0..).map_while(|reel| study(show).printout(reel, &mut replay)).collect()
}

/// What the Console's Download gives.
pub fn transcript(show: &mut dyn Show) -> String {
    printouts(show).iter().map(|printout| unfenced(printout.text())).collect()
}

/// The Console's lines that are neither our own nor a prompt.
fn fixed_lines(show: &mut dyn Show) -> Vec<String> {
    let printouts = printouts(show);
    let lines = printouts.iter().flat_map(Printout::lines);
    lines.filter(|(_, kind)| *kind == Kind::Fixed).map(|(line, _)| unfenced(line)).collect()
}

/// "Check my output".
pub fn compare(show: &mut dyn Show, pasted: &str) -> Result<(), Difference> {
    study(show).compare(pasted)
}

/// The rows of the result, without their numbers. A circle too large to play has one Console line.
#[track_caller]
pub fn result(hash: &str) -> Vec<String> {
    let Some(mut show) = try_open(hash).unwrap_or_else(|why| panic!("{hash}: {why}")) else {
        let (circle, keep) = check(&link::read(hash, NEW_SEED).draft).puzzle.unwrap();
        return vec![errand(&Job::Survivors.about(circle, keep, 1)).0.text("console").into()];
    };
    show.steer(Move::End);
    let table = study(&mut *show).table().unwrap();
    table.cells.chunks(table.columns.len()).map(|row| row[1..].join(" ")).collect()
}

/// A worker's answer, and the file that goes with it.
pub fn errand(request: &Record) -> (Record, String) {
    struct File(String);
    impl Outbox for File {
        fn progress(&mut self, done: u64, of: u64) {
            assert!(done <= of);
        }
        fn write(&mut self, text: &str) {
            self.0 += text;
        }
    }
    let mut file = File(String::new());
    (errands::run(request, &mut file), file.0)
}

/// Plays `hash` here and in the model.
#[track_caller]
pub fn assert_follows_the_model(hash: &str) {
    let played = Played { result: result(hash), lines: fixed_lines(&mut *open(hash)) };
    assert_eq!(played, model::play(hash), "{hash}");
}
