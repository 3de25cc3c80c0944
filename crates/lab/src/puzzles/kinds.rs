//! The kinds of puzzle that a set should have, and how many of each.

use std::fmt;

use wuzi_learn::proof::Means;
use wuzi_learn::{Goal, Puzzle, Theme};
use wuzi_rules::Rule;

/// A puzzle's most telling theme, and for a win the most moves that it takes.
type Kind = (Theme, u32);

const ANY: u32 = u32::MAX;
const WANTED: [(Kind, usize); 16] = [
    ((Theme::Five, ANY), 100),
    ((Theme::BlockFour, ANY), 100),
    ((Theme::OpenFour, ANY), 100),
    ((Theme::BlockThree, ANY), 170),
    ((Theme::DoubleFour, ANY), 70),
    ((Theme::FourThree, ANY), 230),
    ((Theme::DoubleThree, ANY), 170),
    ((Theme::Fours, 4), 170),
    ((Theme::Fours, 6), 170),
    ((Theme::Fours, ANY), 90),
    ((Theme::Threats, 4), 150),
    ((Theme::Threats, 6), 200),
    ((Theme::Threats, ANY), 150),
    ((Theme::Quiet, ANY), 150),
    ((Theme::OnlyMove, ANY), 220),
    ((Theme::Trap, ANY), 160),
];
/// Puzzles of any kind that level 6 misses. Few are, so they are sought as well.
const HARD: usize = 450;
/// Beginners are given freestyle alone, so other rules make up no more than this share of a kind.
const OTHER_RULES: f64 = 0.3;

pub(super) struct Quotas {
    scale: f64,
    /// For each kind, how many there are in all, and how many of those are not freestyle.
    found: [(usize, usize); WANTED.len()],
    /// How many were taken past their kind's number, for being hard.
    hard: usize,
}

impl Quotas {
    pub(super) fn new(scale: f64) -> Quotas {
        Quotas { scale, found: Default::default(), hard: 0 }
    }

    pub(super) fn wants_hard(&self) -> bool {
        (self.hard as f64) < HARD as f64 * self.scale
    }

    pub(super) fn count(&mut self, puzzle: &Puzzle) {
        match kind_of(puzzle).filter(|_| self.need_for(puzzle).is_some()) {
            Some(kind) => {
                self.found[kind].0 += 1;
                self.found[kind].1 += usize::from(puzzle.task.position.rule != Rule::Freestyle);
            }
            None => self.hard += 1,
        }
    }

    /// What share of its kind is still to be found; `None` if the puzzle is not wanted.
    pub(super) fn need_for(&self, puzzle: &Puzzle) -> Option<f64> {
        self.need(kind_of(puzzle)?, puzzle.task.position.rule)
    }

    pub(super) fn wants_any(&self, themes: &[Theme], rule: Rule) -> bool {
        (0..WANTED.len()).any(|kind| themes.contains(&WANTED[kind].0.0) && self.need(kind, rule).is_some())
    }

    /// Whether a win by this means could be of a kind that is wanted.
    pub(super) fn wants_wins_by(&self, means: Means, rule: Rule) -> bool {
        let themes: &[Theme] = match means {
            Means::Fours => {
                &[Theme::Five, Theme::OpenFour, Theme::DoubleFour, Theme::FourThree, Theme::Fours, Theme::Trap]
            }
            Means::Threats => &[Theme::DoubleThree, Theme::Threats, Theme::Quiet],
        };
        self.wants_any(themes, rule)
    }

    fn need(&self, kind: usize, rule: Rule) -> Option<f64> {
        let (((theme, _), wanted), (all, others)) = (WANTED[kind], self.found[kind]);
        let wanted = wanted as f64 * self.scale;
        let suits = match theme {
            Theme::Trap => rule == Rule::Renju,
            _ => rule == Rule::Freestyle || (others as f64) < OTHER_RULES * wanted,
        };
        Some(1.0 - all as f64 / wanted).filter(|&need| suits && need > 0.0)
    }
}

fn kind_of(puzzle: &Puzzle) -> Option<usize> {
    let moves = if let Goal::Win { win } = puzzle.task.goal { win.moves } else { 1 };
    WANTED.iter().position(|&((theme, most), _)| puzzle.themes.first() == Some(&theme) && moves <= most)
}

impl fmt::Display for Quotas {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        WANTED.iter().zip(self.found).try_for_each(|(&((theme, _), wanted), (found, _))| {
            writeln!(f, "{theme:?}: {found} of {:.0}", wanted as f64 * self.scale)
        })?;
        write!(f, "Hard: {}", self.hard)
    }
}
