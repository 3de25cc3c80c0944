//! Rates levels 0 to 7 by their games with one another.

use std::fs::File;
use std::io::Write;
use std::path::PathBuf;

use anyhow::{Context, Result};
use wuzi_rules::{Color, Position, Rule, Size};

use crate::level_games::{Player, Table, expected_score, rating_where_zero};

/// Only differences in rating mean anything. This one keeps the easiest puzzle above the lowest rating.
const LEVEL_0: f64 = 600.0;
/// Levels further apart than this tell little about each other.
const WIDEST_GAP: usize = 2;

/// Plays the levels against their neighbours, and prints each one's rating and what moving first is worth to it.
#[derive(clap::Args)]
pub(crate) struct Args {
    /// Games for each Black and White.
    #[arg(long, default_value_t = 300, value_parser = clap::value_parser!(u32).range(1..))]
    games: u32,
    #[arg(long, default_value_t = 7, value_parser = clap::value_parser!(u8).range(0..=7))]
    top: u8,
    #[arg(long, default_value_t = Rule::Freestyle)]
    rule: Rule,
    #[arg(long, default_value_t = 15)]
    size: u32,
    /// Writes the games here, for `puzzles`.
    #[arg(long)]
    save: Option<PathBuf>,
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

/// Black's level, White's, and Black's mean score.
type Pairing = ([usize; 2], f64);

pub(crate) fn run(args: &Args) -> Result<()> {
    let (empty, mut table) = (Position::new(Size::new(args.size)?, args.rule), Table::new(args.seed));
    let create = |path: &PathBuf| File::create(path).with_context(|| format!("can't write {}", path.display()));
    let mut file = args.save.as_ref().map(create).transpose()?;
    let count = usize::from(args.top) + 1;
    let pairs = (0..count).flat_map(|black| (0..count).map(move |white| [black, white]));
    let mut pairings: Vec<Pairing> =
        pairs.filter(|[black, white]| black.abs_diff(*white) <= WIDEST_GAP).map(|levels| (levels, 0.0)).collect();
    for _ in 0..args.games {
        for (levels, score) in &mut pairings {
            let game = table.play(empty.clone(), levels.map(|level| Player::level(level as u8)));
            *score += f64::from(game.result_for(Color::Black)) / f64::from(args.games);
            if let Some(file) = &mut file {
                file.write_all(format!("{game}\n").as_bytes())?;
            }
        }
    }
    let ratings = fit(&pairings, count);
    let mean = |[black, white]: [f64; 2]| f64::midpoint(black, white);
    println!("level rating first-move");
    for (level, &[black, white]) in ratings.iter().enumerate() {
        println!("{level} {:.0} {:.0}", mean([black, white]) - mean(ratings[0]) + LEVEL_0, black - white);
    }
    Ok(())
}

/// The likeliest rating of each level as Black and as White, by the Bradley–Terry model.
fn fit(pairings: &[Pairing], levels: usize) -> Vec<[f64; 2]> {
    let mut ratings = vec![[0.0; 2]; levels];
    for _ in 0..1_000 {
        for (level, side) in (0..levels).flat_map(|level| [(level, 0), (level, 1)]) {
            let excess = |rating: f64| {
                let own = pairings.iter().filter(|(levels, _)| levels[side] == level);
                let excess = own.map(|&(levels, black_score)| {
                    let score = if side == 0 { black_score } else { 1.0 - black_score };
                    score - expected_score(rating - ratings[levels[1 - side]][1 - side])
                });
                excess.sum()
            };
            ratings[level][side] = rating_where_zero(excess);
        }
    }
    ratings
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_fit_finds_the_ratings_that_made_the_scores() {
        let truth = [[20.0, -20.0], [260.0, 140.0]];
        let pairings = [[0, 0], [0, 1], [1, 0], [1, 1]]
            .map(|[black, white]: [usize; 2]| ([black, white], expected_score(truth[black][0] - truth[white][1])));
        let found = fit(&pairings, 2);
        let above_first: Vec<f64> = found.as_flattened().iter().map(|rating| (rating - found[0][0]).round()).collect();
        assert_eq!(above_first, [0.0, -40.0, 240.0, 120.0]);
    }
}
