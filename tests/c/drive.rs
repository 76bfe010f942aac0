//! Runs programs as the page does, and reads the fixtures.

use std::fs;
use std::path::Path;

use eeny::c::Debugger;
use eeny::debug::{Answer, Clock, Finding, Goal, Request, Snapshot, State};
use eeny::language::Catalogue;

/// A run, as far as it has got.
pub struct Run {
    debugger: Debugger,
    pub output: Vec<u8>,
    pub errors: Vec<u8>,
    pub clock: Clock,
    pub state: State,
}

impl Run {
    /// Runs until the program needs something.
    pub fn start(source: &str, input: &str) -> Self {
        let mut run = Self::one_slice(source, input);
        run.finish_slices();
        run
    }

    pub fn one_slice(source: &str, input: &str) -> Self {
        let (debugger, output, errors, clock) = Default::default();
        let mut run = Self { debugger, output, errors, clock, state: State::Running };
        run.ask(Request::Run { source: source.into(), input: input.into(), now: 1_700_000_000 });
        run
    }

    /// Runs with no more input than this, as from a pipe.
    pub fn piped(source: &str, input: &str) -> Self {
        let mut run = Self::start(source, input);
        run.send(Request::EndInput);
        run
    }

    pub fn send(&mut self, request: Request) {
        if !matches!(self.state, State::Refused(_)) {
            self.ask(request);
            self.finish_slices();
        }
    }

    fn finish_slices(&mut self) {
        while self.state == State::Running {
            self.ask(Request::GoOn);
        }
    }

    fn ask(&mut self, request: Request) {
        let Answer::Progress(progress) = self.debugger.answer(request) else {
            panic!("no progress")
        };
        self.output.extend(&progress.printed[0]);
        self.errors.extend(&progress.printed[1]);
        (self.clock, self.state) = (progress.clock, progress.state);
    }

    pub fn show(&mut self, goal: Goal) -> Snapshot {
        match self.debugger.answer(Request::Show(goal)) {
            Answer::Snapshot(snapshot) => snapshot,
            other => panic!("{other:?}"),
        }
    }

    pub fn text(&self) -> String {
        String::from_utf8_lossy(&self.output).into()
    }

    pub fn findings(&self) -> &[Finding] {
        match &self.state {
            State::Faulty(findings, _) => findings,
            State::Refused(finding) => std::slice::from_ref(finding),
            _ => &[],
        }
    }

    /// Every finding, in English.
    pub fn verdict(&self) -> String {
        let sentences =
            |finding: &Finding| [vec![finding.headline()], finding.why.clone()].concat();
        let (english, sentences) =
            (Catalogue::english(), self.findings().iter().flat_map(sentences));
        Vec::from_iter(sentences.map(|sentence| english.text(&sentence))).join(" ")
    }
}

/// A C file, whose comments such as `// input: 5 2` say how to test it.
pub struct Fixture {
    pub name: String,
    pub source: String,
}

impl Fixture {
    pub fn all(folder: &str) -> Vec<Self> {
        let files = fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join(folder)).unwrap();
        let mut paths = Vec::from_iter(files.map(|file| file.unwrap().path()));
        paths.sort();
        let read = |path: &Path| Self {
            name: path.file_stem().unwrap().to_string_lossy().into(),
            source: fs::read_to_string(path).unwrap(),
        };
        paths.iter().map(|path| read(path)).collect()
    }

    pub fn correct() -> Vec<Self> {
        Self::all("tests/fixtures/c/correct")
    }

    pub fn faulty() -> Vec<Self> {
        Self::all("tests/fixtures/c/faulty")
    }

    pub fn notes(&self, key: &str) -> impl Iterator<Item = &str> {
        let start = format!("// {key}:");
        self.source.lines().filter_map(move |line| Some(line.strip_prefix(&start)?.trim_start()))
    }

    pub fn input(&self) -> String {
        self.notes("input").flat_map(|line| [line, "\n"]).collect()
    }

    pub fn run(&self) -> Run {
        Run::piped(&self.source, &self.input())
    }
}

/// Checks every fixture on all cores, and reports every complaint at once.
pub fn check_all(fixtures: &[Fixture], check: impl Fn(&Fixture) -> Result<(), String> + Sync) {
    let complain = |fixture: &Fixture| Some(format!("{}: {}", fixture.name, check(fixture).err()?));
    let share =
        fixtures.len().div_ceil(std::thread::available_parallelism().map_or(1, usize::from));
    let complaints: Vec<_> = std::thread::scope(|scope| {
        let start =
            |some| scope.spawn(move || Vec::from_iter(<[_]>::iter(some).filter_map(complain)));
        let threads = Vec::from_iter(fixtures.chunks(share).map(start));
        threads.into_iter().flat_map(|thread| thread.join().unwrap()).collect()
    });
    assert!(complaints.is_empty(), "\n{}", complaints.join("\n"));
}
