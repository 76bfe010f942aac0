//! "My program" as the page has it: her work, the run, and the picture.

use eeny::c::Debugger;
use eeny::debug::{Goal, Request};
use eeny::draw::{Point, Scene, heap};
use eeny::games::program::{CODE, INPUT};
use eeny::link;
use eeny::model::program::{Desk, EXAMPLES, Run, Verdict, Work, game_of, indent, new_line};
use eeny::playback::{Grain, Playable, Seek, Speed};

use super::browser::Browser;
use super::device::{Health, Storage};
use super::drive::{canvas, english, open, transcript};

/// A run, and a worker that answers at once.
struct Page {
    run: Run,
    worker: Debugger,
}

impl Page {
    fn start(code: &str, input: &str, grain: Grain) -> Self {
        let run = Run::new(Work { code: code.into(), input: input.into() }, 0, grain);
        Self { run, worker: Debugger::default() }
    }

    fn example(index: usize, grain: Grain) -> Self {
        Self::start(EXAMPLES[index].code, EXAMPLES[index].input, grain).settled()
    }

    fn exchange(&mut self) -> Option<Request> {
        let request = self.run.next_request()?;
        assert_eq!(self.run.next_request(), None, "one request at a time");
        self.run.hear(self.worker.answer(request.clone()));
        Some(request)
    }

    fn settled(mut self) -> Self {
        while self.exchange().is_some() {}
        self
    }

    fn seek(&mut self, to: Seek) {
        self.run.cursor.seek(to);
        self.exchange();
    }

    fn said(&self) -> String {
        match self.run.verdict() {
            Verdict::Clean(_) => "clean".into(),
            Verdict::Faulty(findings) => english(&findings[0].headline()),
            Verdict::Waiting(message) | Verdict::Halted(message, _) => english(&message),
            other => format!("{other:?}"),
        }
    }
}

#[test]
fn each_example_is_what_its_title_says_and_opens_at_its_fault() {
    let starts = [
        "clean",
        "clean",
        "Line 30: uses a node that was freed on line 29.",
        "Line 22: leaks a node that was made on line 10.",
        "Line 15: this loop never ends.",
        "Line 12: reaches past the end of what line 10 allocated.",
    ];
    for (index, start) in starts.into_iter().enumerate() {
        for grain in [Grain::Story, Grain::Pointers] {
            let page = Page::example(index, grain);
            assert_eq!((page.said().as_str(), page.run.cursor.grain()), (start, grain));
            assert!(
                start == "clean" || start.starts_with(&format!("Line {}:", page.run.lit_lines().0))
            );
        }
    }
}

#[test]
fn steps_go_both_ways_by_line_and_by_write_and_a_change_of_grain_stays_put() {
    let mut page = Page::example(1, Grain::Story);
    page.seek(Seek::Start);
    let mut lines = |to| [(); 4].map(|()| (page.seek(to), page.run.snapshot.line).1);
    assert_eq!((lines(Seek::Forward), lines(Seek::Back)), ([9, 10, 11, 13], [11, 10, 9, 0]));
    page.seek(Seek::Notch(7));
    page.run.set_grain(Grain::Pointers);
    let mut written = |to| (page.seek(to), page.run.snapshot.written.clone().unwrap().code).1;
    assert_eq!(
        [written(Seek::Forward), written(Seek::Forward), written(Seek::Back)],
        ["head = p", "p = malloc(sizeof *p)", "head = p"]
    );
    assert!(page.run.cursor.advance(1700.0, Speed::Times(1.0)));
    assert_eq!(page.run.cursor.goal(), Goal::Write(7));
}

#[test]
fn a_drag_asks_only_for_the_latest_moment() {
    let mut page = Page::example(0, Grain::Story);
    (1..50).for_each(|notch| page.run.cursor.seek(Seek::Notch(notch)));
    assert_eq!([page.exchange(), page.exchange()], [Some(Request::Show(Goal::Step(49))), None]);
}

#[test]
fn a_stopped_run_keeps_its_output_can_be_watched_and_goes_on() {
    let code = "int main() { puts(\"go\"); for (int i = 0; i < 1100000; i++); }";
    let mut page = Page::start(code, "", Grain::Story);
    page.exchange();
    page.run.stop();
    let mut page = page.settled();
    assert_eq!((page.said().as_str(), &page.run.output[0][..]), ("Stopped.", &b"go\n"[..]));
    assert!(page.run.can_be_watched());
    page.run.resume(Request::GoOn);
    assert_eq!(page.settled().said(), "clean");
}

#[test]
fn the_picture_names_her_variables_and_stays_on_the_stage() {
    let texts = |scene: &Scene, class: &str| {
        let sprites = scene
            .sprites
            .iter()
            .filter(|sprite| sprite.class.starts_with(class) && !sprite.text.is_empty());
        let mut texts = Vec::from_iter(sprites.map(|sprite| sprite.text.clone()));
        texts.sort();
        texts.join(" ")
    };
    let leak = heap(&Page::example(3, Grain::Story).run.snapshot, canvas(Point::new(520.0, 440.0)));
    assert_eq!(
        ["value", "state", "variable"].map(|class| texts(&leak, class)),
        ["Ana Ben Cy Di", "lost", "head"]
    );

    for (code, input) in
        [(0, "5 2"), (0, "90 7"), (1, "1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16 17 18 19 20 0")]
    {
        let mut page = Page::start(EXAMPLES[code].code, input, Grain::Story).settled();
        for notch in (0..page.run.cursor.position().notches).step_by(input.len()) {
            page.seek(Seek::Notch(notch));
            for size in
                [Point::new(520.0, 440.0), Point::new(366.0, 360.0), Point::new(1200.0, 600.0)]
            {
                let scene = heap(&page.run.snapshot, canvas(size));
                let is_outside =
                    |at: Point| !(at.x.abs() <= size.x / 2.0 && at.y.abs() <= size.y / 2.0);
                assert!(
                    !scene.sprites.iter().any(|sprite| is_outside(sprite.at)),
                    "{input} at {notch} on {size:?}"
                );
                assert_eq!(texts(&scene, "value").is_empty(), page.run.snapshot.chains.is_empty());
            }
        }
    }
}

#[test]
fn an_input_is_matched_to_its_assignment() {
    for (input, game) in [
        ("5 2", "#/josephus?n=5&k=2"),
        ("5\n2\n", "#/josephus?n=5&k=2"),
        ("3\neeny meeny miny moe", "#/rhyme?n=3&rhyme=eeny+meeny+miny+moe"),
        ("3\n2\nip dip", "#/rhyme?n=3&rhyme=ip+dip"),
        ("2\nip dip\n4", "#/rhyme?n=4&rhyme=ip+dip"),
        ("ip dip doo\n4", "#/rhyme?n=4&rhyme=ip+dip+doo"),
        ("3\nAna Ben Cy\nip dip", "#/rhyme?p=Ana&p=Ben&p=Cy&rhyme=ip+dip"),
        ("2\nAna\nBen\n3\nip dip doo", "#/rhyme?p=Ana&p=Ben&rhyme=ip+dip+doo"),
        ("3\n8 3 5\ni\n30\n2\np\nq", "#/list?values=8+3+5&op=insert+30+2&op=print&op=quit"),
    ] {
        let found = game_of(input).unwrap_or_else(|| panic!("{input}"));
        assert_eq!(transcript(&mut *open(&found)), transcript(&mut *open(game)), "{input}");
    }
    for input in ["", "5", "1 2", "8 3 5 13 0", "hello", "2\n1 2\nz\nq", "0 a"] {
        assert_eq!(game_of(input), None, "{input}");
    }
}

#[test]
fn her_code_is_in_a_link_only_when_she_asks() {
    let mut browser = Browser::at("#/program");
    browser.session.type_in(CODE, "int secret; /* a&b=é */\n");
    browser.session.type_in(INPUT, "Ana");
    assert_eq!(browser.bookmark(), "#/program?v=2&end");
    let shared = link::read(&browser.session.result_link(), 0);
    assert_eq!(
        (Work::of(&shared.draft), shared.fault),
        (Work::of(browser.session.editor.draft()), None)
    );
}

#[test]
fn work_is_kept_and_whatever_replaces_it_puts_it_aside() {
    let (storage, work) =
        (Storage::default(), |code: &str| Work { code: code.into(), input: "1".into() });
    let [mut desk, mut other_tab] = [(); 2].map(|()| Desk::new(Box::new(storage.clone())));
    assert_eq!(desk.open().code, EXAMPLES[0].code);
    assert!(desk.keep(&work("a")) && desk.keep(&work("ab")));
    assert_eq!((other_tab.open(), desk.others("ab")), (work("ab"), vec![]));
    for example in &EXAMPLES {
        desk.adopt(&work(example.code));
        desk.keep(&work(example.code));
    }
    assert!(desk.keep(&work("mine")) && other_tab.keep(&work("abc")));
    assert_eq!(other_tab.others("abc"), [work("mine"), work("ab")]);
    storage.set_health(Health::Full);
    assert!(!other_tab.keep(&work("abcd")));
    assert_eq!(desk.open(), work("abc"));
}

#[test]
fn tab_and_enter_indent() {
    let edited = |code: &str, edit: eeny::model::program::Edit| {
        let mut units = Vec::from_iter(code.encode_utf16());
        units.splice(edit.replaced, edit.text.encode_utf16());
        String::from_utf16(&units).unwrap()
    };
    let code = "😀\n  a\n\tb\nc";
    assert_eq!(edited(code, indent(code, 3..3, false)), "😀\n    a\n\tb\nc");
    assert_eq!(edited(code, indent(code, 5..10, false)), "😀\n    a\n  \tb\nc");
    assert_eq!(edited(code, indent(code, 5..9, true)), "😀\na\nb\nc");
    assert_eq!(edited(code, new_line(code, 6..6)), "😀\n  a\n  \n\tb\nc");
}
