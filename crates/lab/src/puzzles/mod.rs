//! Mines puzzles from Wuzi's own games, at most one a game, and rates them by which levels solve them.

mod kinds;
mod mining;

use std::path::PathBuf;

use anyhow::{Context, Result};
use indicatif::ProgressBar;
use rand::SeedableRng;
use rand::rngs::SmallRng;
use rand::seq::SliceRandom;
use wuzi_learn::{Puzzle, Task, ladder};
use wuzi_rules::{Rule, Size};

use crate::level_games::{Player, Table, expected_score, rating_where_zero};
use crate::{games, line_log};
use kinds::Quotas;
use mining::Miner;

/// How often each of levels 0 to 7 tries a puzzle.
const TRIES: u32 = 6;
/// Half a try, solved by a player this strong and missed by one this weak, keeps every rating finite.
const IMAGINED: [(f64, f64); 2] = [(400.0, 0.0), (2_400.0, 1.0)];

/// Prints a puzzle set, the easiest first.
#[derive(clap::Args)]
pub(crate) struct Args {
    /// Files of games, from `selfplay` or `ladder --save`.
    games: Vec<PathBuf>,
    /// A set whose puzzles stay, and count toward the numbers wanted. Those rated 0 get themes and a rating anew.
    #[arg(long)]
    keep: Option<PathBuf>,
    /// Multiplies the number wanted of each kind.
    #[arg(long, default_value_t = 1.0)]
    scale: f64,
}

pub(crate) fn run(args: &Args) -> Result<()> {
    let read = |path: &PathBuf| line_log::read(path, |line| Puzzle::parse(line).context("this is not a puzzle"));
    let kept = args.keep.as_ref().map(read).transpose()?.unwrap_or_default();
    let mut quotas = Quotas::new(args.scale);
    let mut puzzles: Vec<Puzzle> =
        kept.into_iter().map(|it| if it.rating == 0 { mining::proved_again(it.task) } else { it }).collect();
    puzzles.iter().for_each(|puzzle| quotas.count(puzzle));
    let mut miner = Miner::new(&puzzles);

    let mut all = Vec::new();
    for path in &args.games {
        // Few know Caro's rule, and a board over 15×15 is too fine for a phone.
        all.extend(
            games::read(path)?
                .into_iter()
                .filter(|game| game.rule != Rule::Caro && game.size.get() <= Size::STANDARD.get()),
        );
    }
    all.shuffle(&mut SmallRng::seed_from_u64(0));
    let games = ProgressBar::new(all.len() as u64).wrap_iter(all.iter());
    puzzles.extend(games.filter_map(|game| miner.mine(game, &mut quotas)));
    eprintln!("{quotas}");

    for puzzle in ProgressBar::new(puzzles.len() as u64).wrap_iter(puzzles.iter_mut()).filter(|it| it.rating == 0) {
        puzzle.rating = rate(&puzzle.task);
    }
    puzzles.sort_by_key(|puzzle| (puzzle.rating, puzzle.task.history.len()));
    puzzles.iter().for_each(|puzzle| println!("{puzzle}"));
    Ok(())
}

/// The rating against which the levels' own ratings make their score the likeliest.
fn rate(task: &Task) -> u16 {
    let mut table = Table::new(0);
    let scores = (0..=7).map(|level| {
        let solved = (0..TRIES).filter(|_| table.solves(task, Player::level(level))).count();
        (f64::from(ladder::rating_of(level)), solved as f64 / f64::from(TRIES), f64::from(TRIES))
    });
    let scores: Vec<_> = scores.chain(IMAGINED.map(|(rating, score)| (rating, score, 0.5))).collect();
    let excess =
        |puzzle| scores.iter().map(|(level, score, tries)| tries * (expected_score(level - puzzle) - score)).sum();
    rating_where_zero(excess).round() as u16
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_five_is_rated_below_every_level_and_a_hidden_defence_above_the_weak_ones() {
        let rating = |text| rate(&Task::parse(text).unwrap());
        assert!(rating("freestyle 15 | h8 g8 i8 a1 j8 c1 k8 e1 | fours 1 |") < ladder::rating_of(0));
        assert!(rating("freestyle 15 | h8 e11 g11 e9 e10 d10 f8 c9 | defend | b8") > ladder::rating_of(2));
    }
}
