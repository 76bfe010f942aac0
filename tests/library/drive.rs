//! Drives the library by the steps that the page takes.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use eeny::console::{Kind, Printout};
use eeny::draw::{Canvas, Point};
use eeny::form::{Checker, Draft, Findings, Note};
use eeny::games::counting::{self, josephus, rhyme};
use eeny::games::{Built, Page, goose, lab};
use eeny::language::{Catalogue, Message};
use eeny::link;
use eeny::playback::{Game, Replay, Seek};
use eeny::solve::Puzzle;
use eeny::text::unfenced;
use eeny::workers::{LastToLeave, Outbox, Request, Task, decode, encode};

use super::model::{self, Played};

use crate::common::fixture_path;
pub use crate::common::{english, sample};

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
    read(&fixture_path(name))
}

/// Every file under `folder`, at any depth.
pub fn files(folder: &Path) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    paths.flat_map(|path| if path.is_dir() { files(&path) } else { vec![path] }).collect()
}

/// Each Rust file by its path in `src`, without its comment lines.
pub fn sources() -> BTreeMap<String, String> {
    let folder = in_repository("src");
    let source = |path: PathBuf| {
        let name = path.strip_prefix(&folder).unwrap().to_str().unwrap().replace('\\', "/");
        let text = read(&path);
        (name, text.split_inclusive('\n').filter(|line| !line.trim().starts_with("//")).collect())
    };
    let is_rust = |path: &PathBuf| path.extension() == Some("rs".as_ref());
    files(&folder).into_iter().filter(is_rust).map(source).collect()
}

pub fn canvas(size: Point) -> Canvas<'static> {
    Canvas { size, catalogue: Box::leak(Box::new(Catalogue::english())), berths: &[] }
}

/// The game where `hash` opens it, or the alert. A circle too large to play has no game.
pub fn try_open(hash: &str) -> Result<Option<Box<dyn Game>>, String> {
    let link = link::read(hash, NEW_SEED);
    let Built { game, findings } = link.open(&link.draft, link.page.builder());
    findings.link_fault.map_or(Ok(game), |why| Err(english(&why)))
}

/// The Console's blocks of text.
pub fn console(game: &dyn Game) -> Vec<String> {
    game.console().into_iter().map(|block| block.text).collect()
}

/// What any page's form checks out as.
#[derive(Debug, PartialEq)]
pub enum Settings {
    Counting(counting::Settings),
    Unplayed,
    Goose(goose::Settings),
    Lab(lab::Settings),
}

pub struct Checked {
    pub settings: Option<Settings>,
    pub notes: Vec<Note>,
    pub puzzle: Option<Puzzle>,
}

pub fn check(page: Page, draft: &Draft) -> Checked {
    let mut form = Checker::new(draft);
    let settings = match page {
        Page::Rhyme => rhyme::check(&mut form).map(Settings::Counting),
        Page::Josephus => josephus::check(&mut form).map(Settings::Counting),
        Page::Goose => goose::check(&mut form).map(Settings::Goose),
        Page::Lab => lab::check(&mut form).map(Settings::Lab),
        Page::MyProgram => None,
    };
    let Findings { notes, puzzle, .. } = form.findings;
    Checked { settings: settings.or(puzzle.map(|_| Settings::Unplayed)), notes, puzzle }
}

pub fn check_link(hash: &str) -> Checked {
    let link = link::read(hash, NEW_SEED);
    check(link.page, &link.draft)
}

#[track_caller]
pub fn open(hash: &str) -> Box<dyn Game> {
    match try_open(hash) {
        Ok(game) => game.expect("the circle is small enough to play"),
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
    assert_eq!(try_open(hash).err(), None, "{hash:.200}");
    check_link(hash).settings.unwrap()
}

#[track_caller]
pub fn counting(hash: &str) -> counting::Settings {
    let Settings::Counting(settings) = settings(hash) else { panic!("{hash} counts nobody out") };
    settings
}

/// Visits this moment and every later one.
pub fn each_step(game: &mut dyn Game, mut visit: impl FnMut(&mut dyn Game)) {
    loop {
        visit(game);
        let position = game.position();
        if position.finished {
            return;
        }
        game.seek(Seek::Forward);
        assert!(game.position().at > position.at, "stuck at {position:?}");
    }
}

fn printouts(game: &mut dyn Game) -> Vec<Printout> {
    let mut replay = Replay::default();
    (0..).map_while(|reel| game.printout(reel, &mut replay)).collect()
}

/// What the Console's Download gives.
pub fn transcript(game: &mut dyn Game) -> String {
    printouts(game).iter().map(|printout| unfenced(printout.text())).collect()
}

/// The Console's lines that are neither our own nor a prompt.
fn fixed_lines(game: &mut dyn Game) -> Vec<String> {
    let printouts = printouts(game);
    let lines = printouts.iter().flat_map(Printout::lines);
    lines.filter(|(_, kind)| *kind == Kind::Fixed).map(|(line, _)| unfenced(line)).collect()
}

/// The rows of the result, without their numbers. A circle too large to play has one Console line.
#[track_caller]
pub fn result(hash: &str) -> Vec<String> {
    let Some(mut game) = try_open(hash).unwrap_or_else(|why| panic!("{hash}: {why}")) else {
        return vec![worked_out(check_link(hash).puzzle.unwrap()).console];
    };
    game.seek(Seek::End);
    // Groups, in the order that their players joined them.
    if let Some(eeny::playback::Lineup::Groups(groups)) = game.lineup() {
        let turn = |turn| {
            (1..).zip(&groups).filter_map(move |(team, group)| {
                Some(format!("{} team {team}", group.get::<usize>(turn)?.name))
            })
        };
        return (0..groups.iter().map(Vec::len).max().unwrap()).flat_map(turn).collect();
    }
    let cells =
        |row: &[Message]| row.iter().map(|cell| unfenced(&english(cell))).collect::<Vec<_>>();
    game.report().unwrap().table[1..].iter().map(|row| cells(&row[1..]).join(" ")).collect()
}

/// What the solver makes of a circle.
pub fn worked_out(puzzle: Puzzle) -> eeny::playback::WorkedOut {
    counting::josephus::worked_out(answer(LastToLeave {
        circle: puzzle.circle,
        count: puzzle.keep(),
    }))
}

/// A worker's answer to some bytes, and the file that goes with it.
pub fn serve<T: Task>(request: &[u8]) -> (Result<T::Answer, String>, String) {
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
    let answer: Result<T::Answer, Message> = decode(&Request::serve(request, &mut file)).unwrap();
    (answer.map_err(|why| english(&why)), file.0)
}

/// Sends `task` to a worker and back, as bytes.
pub fn ask<T: Task + Into<Request>>(task: T) -> (Result<T::Answer, String>, String) {
    serve::<T>(&encode(&task.into()))
}

#[track_caller]
pub fn answer<T: Task + Into<Request>>(task: T) -> T::Answer {
    ask(task).0.unwrap()
}

/// Plays `hash` here and in the model.
#[track_caller]
pub fn assert_follows_the_model(hash: &str) {
    let played = Played { result: result(hash), lines: fixed_lines(&mut *open(hash)) };
    assert_eq!(played, model::play(hash), "{hash}");
}

/// The pages whose form makes a game. "My program" has none until it is run.
pub fn game_pages() -> Vec<Page> {
    Page::ALL.iter().copied().filter(|&page| page != Page::MyProgram).collect()
}
