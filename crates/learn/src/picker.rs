//! Which puzzle comes next.

use wuzi_rules::Rule;

use crate::lesson::LessonId;
use crate::progress::{Experience, Progress};
use crate::puzzle::Puzzle;
use crate::task::Goal;
use crate::theme::Theme;

/// Puzzles are picked this far below one's rating, so that about three in five are solved.
const EASIER_BY: i32 = 70;
/// Chance adds up to this to a puzzle's distance from the rating wanted, so that kinds are mixed.
const SPREAD: u64 = 120;
/// The levels see a long win at a glance, where a person has to read it out. So a win that is longer than suits a
/// rating counts as this much further from it, for each move too many.
const PER_EXTRA_MOVE: i32 = 200;
/// Up to each rating, the longest win that suits it.
const LONGEST_WINS: [(i32, u32); 5] = [(400, 2), (700, 3), (900, 4), (1_100, 5), (1_350, 7)];
const RUN_START: i32 = 150;
const RUN_STEP: i32 = 50;
/// The daily puzzle is for everyone, so it is short, uncluttered and of middling difficulty.
const DAILY_RATINGS: std::ops::RangeInclusive<u16> = 600..=1_300;
const DAILY_MOVES: std::ops::RangeInclusive<u32> = 3..=4;
const DAILY_STONES: usize = 24;
/// A prime larger than the set, so that no daily puzzle comes twice before all have come once.
const DAILY_STRIDE: i64 = 1_000_003;

/// A missed puzzle that is due, or else a new one near the person's rating. Until they try it, it stays the same.
pub fn rated(progress: &Progress, theme: Option<Theme>, now: i64) -> Option<&'static Puzzle> {
    let has_theme = |puzzle: &&Puzzle| theme.is_none_or(|theme| puzzle.themes.contains(&theme));
    let knows_rule = |puzzle: &&Puzzle| theme == Some(Theme::Trap) || knows(progress, puzzle.task.position.rule);
    let suitable = || Puzzle::all().iter().filter(has_theme).filter(knows_rule);
    let (rating, seed) = (i32::from(progress.puzzles.rating.get()) - EASIER_BY, progress.attempts.into());
    let due = progress.due(now).filter_map(Puzzle::find).find(has_theme);
    due.or_else(|| nearest(suitable().filter(|puzzle| !progress.has_met(&puzzle.id)), rating, seed))
        .or_else(|| nearest(suitable(), rating, seed))
}

/// Each puzzle of a run is a little harder than the last. `so_far` holds the ids of those it has had.
pub fn for_run(so_far: &[String], seed: u64) -> Option<&'static Puzzle> {
    let fresh = freestyle().filter(|puzzle| !so_far.contains(&puzzle.id));
    nearest(fresh, RUN_START + RUN_STEP * so_far.len() as i32, seed)
}

/// It depends on nothing but the date, as days since 1970, so it is the same on every device.
pub fn daily(day: i32) -> Option<&'static Puzzle> {
    let suits = |puzzle: &&Puzzle| DAILY_RATINGS.contains(&puzzle.rating) && DAILY_MOVES.contains(&length(puzzle));
    let pool: Vec<&Puzzle> =
        freestyle().filter(suits).filter(|puzzle| puzzle.task.history.len() <= DAILY_STONES).collect();
    let place = (i64::from(day) * DAILY_STRIDE).checked_rem_euclid(pool.len() as i64)?;
    pool.get(place as usize).copied()
}

/// Other rules wait for the lesson on forbidden points, except for club players.
fn knows(progress: &Progress, rule: Rule) -> bool {
    rule == Rule::Freestyle
        || progress.experience == Some(Experience::Club)
        || progress.lessons.contains_key(&LessonId::Forbidden)
}

fn freestyle() -> impl Iterator<Item = &'static Puzzle> {
    Puzzle::all().iter().filter(|puzzle| puzzle.task.position.rule == Rule::Freestyle)
}

fn length(puzzle: &Puzzle) -> u32 {
    if let Goal::Win { win } = puzzle.task.goal { win.moves } else { 1 }
}

fn nearest(puzzles: impl Iterator<Item = &'static Puzzle>, rating: i32, seed: u64) -> Option<&'static Puzzle> {
    let longest = LONGEST_WINS.iter().find(|&&(up_to, _)| rating <= up_to).map_or(u32::MAX, |&(_, moves)| moves);
    let distance = |&(puzzle, place): &(&Puzzle, u64)| {
        let chance = (scramble(seed ^ scramble(place)) % SPREAD) as i32;
        let too_long = length(puzzle).saturating_sub(longest) as i32;
        (i32::from(puzzle.rating) - rating).abs() + PER_EXTRA_MOVE * too_long + chance
    };
    puzzles.zip(1..).min_by_key(distance).map(|(puzzle, _)| puzzle)
}

/// Fibonacci hashing.
fn scramble(number: u64) -> u64 {
    number.wrapping_mul(0x9E37_79B9_7F4A_7C15) >> 32
}
