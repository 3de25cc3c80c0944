//! All that one person has done. It is stored as JSON, so a new field needs a default.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use ts_rs::TS;
use wuzi_rules::Color;

use crate::ladder;
use crate::lesson::LessonId;
use crate::puzzle::{OwnPuzzle, Puzzle};
use crate::rating::{Rating, Score};

/// The ratings that someone starts from who skips the first question: for games, and for puzzles.
const USUAL_START: [u16; 2] = [950, 700];
/// A puzzle's rating rests on a few dozen tries.
const PUZZLE_DEVIATION: f64 = 80.0;
const POINTS_KEPT: usize = 300;
const GAMES_REMEMBERED: usize = 100;
const MOST_OWN_PUZZLES: usize = 200;
/// The levels are about 230 points apart, so the one nearest a rating may still lose two games in three. Each win more
/// than the losses therefore aims this much higher, which evens the score out between two levels.
const POINTS_PER_LEAD: f64 = 60.0;
const MOST_LEAD: i8 = 10;
/// A missed puzzle comes back after this many others, or this long.
const RETURNS_AFTER: (u32, i64) = (8, 12 * 60 * 60 * 1000);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Experience {
    Never,
    Rules,
    Club,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Mark {
    /// Solved after a hint or a wrong move.
    Helped,
    Solved,
}

/// Times are milliseconds since 1970.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase", default)]
pub struct Progress {
    pub was_asked: bool,
    pub experience: Option<Experience>,
    pub games: Track,
    pub puzzles: Track,
    /// Losses, draws and wins against the computer, rated or not.
    pub tally: [u32; 3],
    /// Wins less losses against the opponent that adapts.
    lead: i8,
    recent_games: Vec<String>,
    pub(crate) last_game: Option<i64>,
    pub(crate) last_lesson: Option<i64>,
    pub lessons: BTreeMap<LessonId, Mark>,
    /// By the puzzle's id.
    pub marks: BTreeMap<String, Mark>,
    /// The oldest first.
    misses: Vec<Miss>,
    pub(crate) attempts: u32,
    /// The last day whose puzzle was solved, and how many in a row ended with it.
    daily: Option<(i32, u32)>,
    pub best_run: u32,
    pub own_puzzles: Vec<OwnPuzzle>,
}

/// A rating, and how it came about.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Track {
    pub rating: Rating,
    /// How many results it rests on.
    pub count: u32,
    /// The latest, oldest first, beginning with the rating before them.
    pub points: Vec<RatingPoint>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, TS)]
pub struct RatingPoint {
    #[ts(type = "number")]
    pub at: i64,
    pub rating: u16,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
pub struct RatingChange {
    pub before: u16,
    pub after: u16,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Miss {
    id: String,
    at: i64,
    attempts: u32,
}

/// A finished game against the computer.
pub struct GameResult {
    pub game_id: String,
    pub level: u8,
    /// The person's; `None` if an opening evened the colours out.
    pub color: Option<Color>,
    pub score: Score,
    pub is_rated: bool,
    /// The level was picked to suit them.
    pub was_adaptive: bool,
}

/// How a puzzle went, up to its first slip.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Attempt {
    Clean,
    Hinted,
    Missed,
}

impl Default for Progress {
    fn default() -> Progress {
        let [games, puzzles] = USUAL_START.map(Track::starting_at);
        Progress {
            was_asked: false,
            experience: None,
            games,
            puzzles,
            tally: [0; 3],
            lead: 0,
            recent_games: Vec::new(),
            last_game: None,
            last_lesson: None,
            lessons: BTreeMap::new(),
            marks: BTreeMap::new(),
            misses: Vec::new(),
            attempts: 0,
            daily: None,
            best_run: 0,
            own_puzzles: Vec::new(),
        }
    }
}

impl Track {
    fn starting_at(rating: u16) -> Track {
        Track { rating: Rating::guess(rating), count: 0, points: Vec::new() }
    }

    fn add(&mut self, opponent: Rating, score: Score, at: i64) -> RatingChange {
        let before = self.rating.get();
        if self.points.is_empty() {
            self.points.push(RatingPoint { at, rating: before });
        }
        self.rating = self.rating.after(opponent, score);
        self.count = self.count.saturating_add(1);
        self.points.push(RatingPoint { at, rating: self.rating.get() });
        keep_last(&mut self.points, POINTS_KEPT);
        RatingChange { before, after: self.rating.get() }
    }
}

impl Progress {
    /// Takes the answer to the first question, or `None` if it was skipped. A rating that has been earned stays.
    pub fn answer(&mut self, experience: Option<Experience>) {
        (self.was_asked, self.experience) = (true, experience);
        let starts = match experience {
            Some(Experience::Never) => [500, 400],
            Some(Experience::Rules) => [900, 750],
            Some(Experience::Club) => [1_500, 1_200],
            None => USUAL_START,
        };
        for (track, start) in [&mut self.games, &mut self.puzzles].into_iter().zip(starts) {
            if track.count == 0 {
                *track = Track::starting_at(start);
            }
        }
    }

    /// The level against which they should win about half their games.
    pub fn fitting_level(&self, color: Option<Color>) -> u8 {
        ladder::nearest(f64::from(self.games.rating.get()) + POINTS_PER_LEAD * f64::from(self.lead), color)
    }

    pub fn has_played(&self, game_id: &str) -> bool {
        self.recent_games.iter().any(|known| known == game_id)
    }

    /// A game counts once, however often it is reported.
    pub fn finish_game(&mut self, game: GameResult, now: i64) -> Option<RatingChange> {
        if self.has_played(&game.game_id) {
            return None;
        }
        self.recent_games.push(game.game_id);
        keep_last(&mut self.recent_games, GAMES_REMEMBERED);
        self.last_game = Some(now);
        let count = &mut self.tally[game.score as usize];
        *count = count.saturating_add(1);
        if game.was_adaptive {
            // Losses to the weakest level can't make it weaker, and must not have to be won back later.
            let least = if game.level == 0 { self.lead.clamp(-MOST_LEAD, 0) } else { -MOST_LEAD };
            self.lead = self.lead.saturating_add(game.score as i8 - 1).clamp(least, MOST_LEAD);
        }
        game.is_rated.then(|| self.games.add(ladder::opponent(game.level, game.color), game.score, now))
    }

    /// Only a first attempt without a hint is rated. A puzzle that was not solved cleanly comes back later.
    pub fn attempt_puzzle(&mut self, puzzle: &Puzzle, attempt: Attempt, now: i64) -> Option<RatingChange> {
        let is_rated = attempt != Attempt::Hinted && !self.has_met(&puzzle.id);
        self.attempts = self.attempts.saturating_add(1);
        self.misses.retain(|miss| miss.id != puzzle.id);
        if attempt == Attempt::Clean {
            self.mark(puzzle.id.clone(), Mark::Solved);
        } else {
            self.misses.push(Miss { id: puzzle.id.clone(), at: now, attempts: self.attempts });
        }
        let score = if attempt == Attempt::Clean { Score::Win } else { Score::Loss };
        is_rated.then(|| self.puzzles.add(Rating::measured(puzzle.rating.into(), PUZZLE_DEVIATION), score, now))
    }

    pub fn has_met(&self, id: &str) -> bool {
        self.marks.contains_key(id) || self.misses.iter().any(|miss| miss.id == id)
    }

    /// The ids of the missed puzzles whose time has come, the oldest first.
    pub fn due(&self, now: i64) -> impl Iterator<Item = &str> {
        let (others, time) = RETURNS_AFTER;
        let is_due = move |miss: &&Miss| {
            self.attempts.saturating_sub(miss.attempts) >= others || now.saturating_sub(miss.at) >= time
        };
        self.misses.iter().filter(is_due).map(|miss| miss.id.as_str())
    }

    /// Keeps the better of this mark and any earlier one.
    pub fn mark(&mut self, id: String, mark: Mark) {
        self.marks.entry(id).and_modify(|best| *best = mark.max(*best)).or_insert(mark);
    }

    pub fn finish_lesson(&mut self, id: LessonId, mark: Mark, now: i64) {
        self.lessons.entry(id).and_modify(|best| *best = mark.max(*best)).or_insert(mark);
        self.last_lesson = Some(now);
    }

    pub fn solve_daily(&mut self, day: i32) {
        if !self.has_solved_daily(day) {
            self.daily = Some((day, self.streak(day).saturating_add(1)));
        }
    }

    pub fn has_solved_daily(&self, day: i32) -> bool {
        self.daily.is_some_and(|(last, _)| last == day)
    }

    /// How many daily puzzles in a row were solved, up to this day or the one before.
    pub fn streak(&self, day: i32) -> u32 {
        self.daily.filter(|&(last, _)| last >= day.saturating_sub(1)).map_or(0, |(_, days)| days)
    }

    /// Past the limit, the oldest goes.
    pub fn keep_own_puzzles(&mut self, puzzles: Vec<OwnPuzzle>) {
        for puzzle in puzzles {
            if self.own_puzzles.iter().all(|known| known.settings != puzzle.settings) {
                self.own_puzzles.push(puzzle);
            }
        }
        keep_last(&mut self.own_puzzles, MOST_OWN_PUZZLES);
    }

    /// Takes in another copy of this person's progress, as from an export. Nothing that either has done is lost, and
    /// each rating is the one that rests on more results.
    pub fn merge(&mut self, other: Progress) {
        if !self.was_asked && other.was_asked {
            self.answer(other.experience);
        }
        if other.games.count > self.games.count {
            self.games = other.games;
        }
        if other.tally.map(u64::from).iter().sum::<u64>() > self.tally.map(u64::from).iter().sum() {
            (self.tally, self.lead, self.recent_games) = (other.tally, other.lead, other.recent_games);
        }
        if other.puzzles.count > self.puzzles.count {
            self.puzzles = other.puzzles;
        }
        let unmet: Vec<Miss> = other.misses.into_iter().filter(|miss| !self.has_met(&miss.id)).collect();
        self.misses.extend(unmet);
        other.marks.into_iter().for_each(|(id, mark)| self.mark(id, mark));
        for (id, mark) in other.lessons {
            self.lessons.entry(id).and_modify(|best| *best = mark.max(*best)).or_insert(mark);
        }
        self.keep_own_puzzles(other.own_puzzles);
        self.attempts = self.attempts.max(other.attempts);
        self.last_game = self.last_game.max(other.last_game);
        self.last_lesson = self.last_lesson.max(other.last_lesson);
        self.daily = self.daily.max(other.daily);
        self.best_run = self.best_run.max(other.best_run);
    }
}

fn keep_last<T>(list: &mut Vec<T>, count: usize) {
    list.drain(..list.len().saturating_sub(count));
}
