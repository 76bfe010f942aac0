//! The rhyme page.

use super::settings::{KEEP_RANGE, START_RANGE, direction};
use super::{Chant, Counting, DIRECTION, KEEP, PICK, Pick, Settings, beats, groups};
use crate::class::Players;
use crate::form::{Checker, Draft, FAIR, Key, SEED, START, Tone};
use crate::games::{Built, Chance, Spec};
use crate::language::msg;
use crate::solve::{Circle, Goal, Puzzle};
use crate::{limits, number};

/// The rhyme's words.
pub const RHYME: &Key = &Key::text("rhyme", "eeny meeny miny moe").essential().remembered();
/// Its language tag, for the voice.
pub const LANG: &Key = &Key::text("lang", "en").remembered();
/// How many groups are made.
pub const GROUP_COUNT: &Key = &Key::number("teams", "2").only_when(PICK, "teams").remembered();
/// About how many are in each, in place of that.
pub const GROUP_SIZE: &Key =
    &Key::number("size", "").only_when(PICK, "teams").instead_of(GROUP_COUNT).remembered().since(2);
/// Whether someone who has had a turn can be picked again.
pub const REPEATS: &Key =
    &Key::number("repeats", "0").only_when(PICK, "first").remembered().since(2);

/// Version 1 made up to this many groups, even of one player each, and no more.
const VERSION_1_GROUPS: usize = 12;
const FEWEST_FOR_GROUPS: usize = 4;

/// Its row in the table of pages.
pub const SPEC: Spec = Spec {
    has_players: true,
    keys: &[
        RHYME,
        LANG,
        PICK,
        KEEP,
        GROUP_COUNT,
        GROUP_SIZE,
        REPEATS,
        START,
        DIRECTION,
        FAIR,
        SEED,
    ],
    example: |draft, examples| {
        draft.set(RHYME, &examples.rhyme);
        draft.set(LANG, &examples.lang);
        draft.set(FAIR, "1");
    },
    ceilings: |draft| {
        let here = draft.standings.iter().filter(|standing| !standing.away).count();
        let (players, fair) = (here.max(FEWEST_FOR_GROUPS), draft.get(FAIR) == "1");
        vec![(GROUP_SIZE, largest_group(players)), (GROUP_COUNT, most_groups(players, fair))]
    },
    chance: Chance::Optional,
    outgrows_version_1: |draft| {
        let groups = number::whole(draft.get(GROUP_COUNT)).filter(|_| draft.uses(GROUP_COUNT));
        draft.get(PICK) == "order" || groups > Some(VERSION_1_GROUPS as u64)
    },
    ..Spec::new("rhyme", || msg!(page_rhyme))
};

/// The game of a form.
pub fn build(draft: &Draft) -> Built {
    Built::checking(draft, |form| check(form).map(Counting::new))
}

/// The settings of a form.
pub fn check(form: &mut Checker<'_>) -> Option<Settings> {
    let players = form.players();
    let count = players.as_ref().map_or(limits::PLAYERS, Players::count);
    let (beats, lang, direction) = (check_beats(form), check_lang(form), direction(form));
    let (start, fair, seed) =
        (form.starter(players.as_ref(), START_RANGE), form.flag(FAIR), form.seed());
    let picks = [
        ("last", Pick::Last(1)),
        ("first", Pick::First),
        ("order", Pick::Order),
        ("teams", Pick::Groups(2)),
    ];
    let pick = match form.choice(PICK, &picks)? {
        Pick::Last(_) => form.size(KEEP, 1, count - 1, KEEP_RANGE).map(Pick::Last),
        Pick::First => form.flag(REPEATS).map(|_| Pick::First),
        Pick::Order => Some(Pick::Order),
        Pick::Groups(_) => check_groups(form, count, fair == Some(true)).map(Pick::Groups),
    };
    let ((), players, beats, start, direction, pick, fair, seed) =
        (lang?, players?, beats?, start?, direction?, pick?, fair?, seed?);
    let circle =
        Circle { n: count as u64, k: beats.len() as u64, start: start as u64 + 1, direction };
    let goal = match pick {
        Pick::Last(keep) => Goal::Remain(keep as u64),
        Pick::First => Goal::FirstOut,
        Pick::Order | Pick::Groups(_) => Goal::AllOut,
    };
    // Chance chooses where a fair game starts, so no seat is better than another.
    form.findings.puzzle = (!fair).then_some(Puzzle { circle, goal });
    if seed.is_none() && !fair {
        form.note(START, Tone::Summary, players.called(start));
    }
    Some(Settings { players, fair, seed, chant: Chant::Rhyme(beats), start, direction, pick })
}

/// Whether a draw of this form uses up a turn.
pub fn takes_turns(draft: &Draft) -> bool {
    draft.get(PICK) == "first" && draft.get(FAIR) == "1" && draft.is_default(REPEATS)
}

/// How many groups `players` make.
fn check_groups(form: &mut Checker<'_>, players: usize, fair: bool) -> Option<usize> {
    if let Some(given @ 1..) = form.draft.standings.iter().map(|standing| standing.group).max() {
        return Some(given);
    }
    let by_size =
        [GROUP_SIZE, GROUP_COUNT].map(|key| form.draft.get(key).trim().is_empty()) != [true, false];
    let key = if by_size { GROUP_SIZE } else { GROUP_COUNT };
    if players < FEWEST_FOR_GROUPS && (fair || by_size) {
        return form.fault(key, msg!(groups_too_few));
    }
    if form.draft.wish(key) != form.draft.get(key) {
        form.note(key, Tone::Hint, msg!(groups_lowered, wish = form.draft.wish(key)));
    }
    if by_size {
        let size = form.size(GROUP_SIZE, 2, largest_group(players), |least, most| {
            msg!(group_size_range, least, most)
        });
        return Some(groups::count_for_size(players, size?));
    }
    let most = most_groups(players, fair);
    form.size(GROUP_COUNT, 2, most, |least, most| msg!(group_count_range, least, most))
}

fn largest_group(players: usize) -> usize {
    players.div_ceil(2)
}

fn most_groups(players: usize, fair: bool) -> usize {
    if fair { players / 2 } else { (players / 2).max(players.min(VERSION_1_GROUPS)) }
}

/// The beats of a rhyme.
pub fn check_beats(form: &mut Checker<'_>) -> Option<Vec<String>> {
    let beats = beats::split(form.draft.get(RHYME));
    form.note(RHYME, Tone::Summary, msg!(count_beats, count = beats.len()));
    match beats.len() {
        0 => form.fault(RHYME, msg!(rhyme_empty)),
        1..=limits::BEATS => Some(beats.into_iter().map(String::from).collect()),
        _ => form.fault(RHYME, msg!(rhyme_too_long, most = limits::BEATS)),
    }
}

fn check_lang(form: &mut Checker<'_>) -> Option<()> {
    let is_subtag = |part: &str| {
        (1..=8).contains(&part.len()) && part.bytes().all(|byte| byte.is_ascii_alphanumeric())
    };
    match form.draft.get(LANG).split(['-']).all(is_subtag) {
        true => Some(()),
        false => form.fault(LANG, msg!(lang_not_a_tag)),
    }
}
