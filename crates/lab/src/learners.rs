//! Simulated learners of known strength, put through the app's own ratings, opponent and choice of puzzles.
//!
//! A learner is a level, or two neighbours that move in turn. Its strength is measured first, in games of its own.

use anyhow::{Context, Result};
use wuzi_learn::{Attempt, Experience, GameResult, Progress, Score, ladder, picker};
use wuzi_rules::{Color, Position, Rule, Size};

use crate::level_games::{Player, Table, expected_score, rating_where_zero};

const LEARNERS: [([u8; 2], Experience); 7] = [
    ([0, 1], Experience::Never),
    ([1, 1], Experience::Never),
    ([1, 2], Experience::Rules),
    ([2, 3], Experience::Rules),
    ([3, 4], Experience::Club),
    ([5, 5], Experience::Club),
    ([5, 6], Experience::Club),
];
/// How many games or puzzles a rating gets in which to settle, and how near it should then be.
const RESULTS: u32 = 30;
const NEAR: f64 = 100.0;

/// Prints, for each learner, how near its ratings come to its strength, and its score against the opponent that adapts.
#[derive(clap::Args)]
pub(crate) struct Args {
    /// How many times each learner starts afresh.
    #[arg(long, default_value_t = 20, value_parser = clap::value_parser!(u32).range(1..))]
    runs: u32,
    /// Games against each of its two levels, with each colour, to measure its strength.
    #[arg(long, default_value_t = 100, value_parser = clap::value_parser!(u32).range(1..))]
    games: u32,
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

pub(crate) fn run(args: &Args) -> Result<()> {
    let mut table = Table::new(args.seed);
    let (mut all_games, mut all_puzzles) = (Vec::new(), Vec::new());
    for (levels, experience) in LEARNERS {
        let learner = Player(levels);
        let strength = strength_of(&mut table, learner, args.games);
        let (mut games, mut puzzles, mut scores) = (Vec::new(), Vec::new(), Vec::new());
        for _ in 0..args.runs {
            let mut progress = Progress::default();
            progress.answer(Some(experience));
            scores.push(play_games(&mut table, learner, &mut progress));
            solve_puzzles(&mut table, learner, &mut progress)?;
            games.push(f64::from(progress.games.rating.get()) - strength);
            puzzles.push(f64::from(progress.puzzles.rating.get()) - strength);
        }
        let even = scores.iter().filter(|score| (0.4..=0.6).contains(*score)).count();
        println!("levels {levels:?}, strength {strength:.0}");
        println!("  games:   {}\n  puzzles: {}", summary(&games), summary(&puzzles));
        println!("  score:   {:.1}%, and from 40% to 60% in {even} of {} runs", 100.0 * mean(&scores), scores.len());
        all_games.extend(games);
        all_puzzles.extend(puzzles);
    }
    println!("all\n  games:   {}\n  puzzles: {}", summary(&all_games), summary(&all_puzzles));
    Ok(())
}

fn play(table: &mut Table, learner: Player, color: Color, level: u8) -> f64 {
    let mut players = [Player::level(level); 2];
    players[color.index()] = learner;
    table.play(Position::new(Size::STANDARD, Rule::Freestyle), players).result_for(color).into()
}

fn strength_of(table: &mut Table, learner: Player, games: u32) -> f64 {
    let pairings = learner.0.into_iter().flat_map(|level| Color::BOTH.map(|color| (level, color)));
    let results = pairings.flat_map(|pairing| (0..games).map(move |_| pairing));
    let results: Vec<(f64, f64)> = results
        .map(|(level, color)| (ladder::strength(level, Some(color)), play(table, learner, color, level)))
        .collect();
    rating_where_zero(|rating| results.iter().map(|(opponent, score)| score - expected_score(rating - opponent)).sum())
}

/// As Black, which is the app's default. Returns the mean score.
fn play_games(table: &mut Table, learner: Player, progress: &mut Progress) -> f64 {
    let color = Some(Color::Black);
    let scores = (0..RESULTS).map(|number| {
        let level = progress.fitting_level(color);
        let score = [Score::Loss, Score::Draw, Score::Win][(2.0 * play(table, learner, Color::Black, level)) as usize];
        let game_id = number.to_string();
        progress.finish_game(GameResult { game_id, level, color, score, is_rated: true, was_adaptive: true }, 0);
        score.points()
    });
    mean(&scores.collect::<Vec<_>>())
}

/// Missed puzzles come back as in the app, and only first attempts count toward the number.
fn solve_puzzles(table: &mut Table, learner: Player, progress: &mut Progress) -> Result<()> {
    while progress.puzzles.count < RESULTS {
        let puzzle = picker::rated(progress, None, 0).context("there are no puzzles")?;
        // One that comes back is not rated, and a learner that never learns would go on missing it.
        let is_solved = progress.has_met(&puzzle.id) || table.solves(&puzzle.task, learner);
        progress.attempt_puzzle(puzzle, if is_solved { Attempt::Clean } else { Attempt::Missed }, 0);
    }
    Ok(())
}

fn mean(numbers: &[f64]) -> f64 {
    numbers.iter().sum::<f64>() / numbers.len() as f64
}

fn summary(errors: &[f64]) -> String {
    let mut sizes: Vec<f64> = errors.iter().map(|error| error.abs()).collect();
    sizes.sort_by(f64::total_cmp);
    let (near, count, median) =
        (sizes.iter().filter(|&&size| size <= NEAR).count(), sizes.len(), sizes[sizes.len() / 2]);
    format!("within {NEAR} in {near} of {count} runs; median error {median:.0}, mean {:+.0}", mean(errors))
}
