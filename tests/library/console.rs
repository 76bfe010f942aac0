//! The Console's window on a transcript, and the pieces that it is laid out in.

use eeny::console::{PIECE, pieces};
use eeny::playback::Seek;
use eeny::text::{END_ISOLATE, ISOLATE};
use proptest::prelude::*;

use super::drive::{console, open, transcript};
use crate::common::seeded;

#[test]
fn rounds_that_list_thousands_fill_the_window_sooner() {
    let mut game = open("#/rhyme?n=10000&rhyme=a+b+c");
    for round in [1, 2, 40, 39, 3_000] {
        game.seek(Seek::After(round));
        let text = console(&*game).join("\n");
        assert!((64_000..160_000).contains(&text.len()), "{} bytes", text.len());
        let remaining = text.lines().last().unwrap();
        assert_eq!(remaining.split(',').count(), 10_000 - round);
    }
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn the_window_is_the_transcripts_tail_however_it_got_there(
        rounds in prop::collection::vec(0..120_usize, 1..8),
    ) {
        let link = "#/rhyme?n=120&rhyme=a+b+c";
        let (mut game, whole) = (open(link), transcript(&mut *open(link)));
        for round in rounds {
            game.seek(Seek::After(round));
            let mut direct = open(link);
            direct.seek(Seek::After(round));
            assert_eq!(game.console(), direct.console());
            assert!(whole.contains(&console(&*game).join("\n")));
        }
    }

    #[test]
    fn pieces_make_up_the_text_and_cut_only_long_lines_between_names(
        lines in prop::collection::vec((0..900_usize, "[a-zé]{1,9}|\u{2068}م, م\u{2069}"), 1..30),
    ) {
        let lines = Vec::from_iter(lines.iter().map(|(count, name)| vec![name.as_str(); *count].join(",")));
        let text = lines.join("\n");
        let pieces = cut(&text);
        assert_eq!(pieces.concat(), text);
        assert!(pieces.len() <= 1 + 2 * text.len() / (PIECE - 20), "{} pieces", pieces.len());
        for piece in pieces.iter().rev().skip(1) {
            assert!(piece.len() <= PIECE);
            assert_eq!(piece.matches(ISOLATE).count(), piece.matches(END_ISOLATE).count());
            let is_one_long_line = !piece.contains('\n') && piece.len() > PIECE - 20;
            assert!(piece.ends_with('\n') || is_one_long_line && piece.ends_with(','));
        }
    }
}

fn cut(text: &str) -> Vec<&str> {
    pieces(text.as_bytes()).into_iter().map(|piece| &text[piece]).collect()
}

#[test]
fn pieces_hold_all_of_a_programs_output_and_split_no_character() {
    for output in ["line\n".repeat(3000), "12 ".repeat(5000), "日本".repeat(3000), String::new()]
    {
        let pieces = cut(&output);
        assert_eq!((pieces.concat(), pieces.len() > 1), (output.clone(), !output.is_empty()));
    }
}
