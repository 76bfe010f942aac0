//! Drives the library by the steps that the page takes.

use std::fs;
use std::path::{Path, PathBuf};

use eeny::errands::{self, Job, Outbox};
use eeny::play::Replay;
use eeny::record::Record;
use eeny::scene::Point;
use eeny::settings::{CountingSettings, Settings, check, link};
use eeny::show::{self, Move, Show};
use eeny::tell::compare::{Comparison, Difference};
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

/// The game where `hash` opens it, or the alert. A circle too large to play has no game.
pub fn try_open(hash: &str) -> Result<Option<Box<dyn Show>>, String> {
    let link = link::read(hash, NEW_SEED);
    link.fault.map_or(Ok(()), Err)?;
    let settings = check(&link.draft).settings.expect("a link without a fault has a game");
    let Some(mut show) = show::stage(settings).map_err(|why| link::blame("op", &why))? else {
        return Ok(None);
    };
    match link.at {
        None => {}
        Some(u64::MAX) => show.steer(Move::End),
        Some(round) => {
            let reel = show.reel_of(round).map_err(|why| link::blame("at", &why))?;
            show.steer(Move::After(reel));
        }
    }
    Ok(Some(show))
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
    assert_eq!(link.fault, None, "{hash:.200}");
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
    (0..).map_while(|reel| show.printout(reel, &mut replay)).collect()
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
    let mut comparison = Comparison::new(pasted);
    printouts(show).iter().try_for_each(|printout| comparison.round(printout))?;
    comparison.finish()
}

/// The rows of the result, without their numbers. A circle too large to play has one Console line.
#[track_caller]
pub fn result(hash: &str) -> Vec<String> {
    let Some(mut show) = try_open(hash).unwrap_or_else(|why| panic!("{hash}: {why}")) else {
        let (circle, keep) = check(&link::read(hash, NEW_SEED).draft).puzzle.unwrap();
        return vec![errand(&Job::Survivors.about(circle, keep, 1)).0.text("console").into()];
    };
    show.steer(Move::End);
    let table = show.table().unwrap();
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
