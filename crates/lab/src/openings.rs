//! Random openings that the engine finds roughly even, and the files that list openings for matches.

use std::fs;
use std::ops::RangeInclusive;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use rand::rngs::SmallRng;
use rand::{Rng, SeedableRng};
use wuzi_engine::{Config, Engine, Limits, Stop};
use wuzi_rules::{Game, Point, Position, Rule, Settings, Size};

/// Prints even openings for matches, one a line.
#[derive(clap::Args)]
pub(crate) struct Args {
    #[arg(long, default_value = "freestyle")]
    rule: Rule,
    #[arg(long, default_value_t = 15)]
    size: u32,
    #[arg(long, default_value_t = 100)]
    count: usize,
    /// The search that must find each one even.
    #[arg(long, default_value_t = 50_000)]
    nodes: u64,
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

pub(crate) fn run(args: &Args) -> Result<()> {
    let mut engine = Engine::new(Config { threads: 1, hash_megabytes: 16, seed: args.seed });
    let size = Size::new(args.size)?;
    let (mut rng, empty) = (SmallRng::seed_from_u64(args.seed), Position::new(size, args.rule));
    for _ in 0..args.count {
        let (points, _) = draw(&mut engine, &mut rng, &empty, args.nodes, 0.38..=0.62);
        println!("{}", points.iter().map(|point| point.name(size)).collect::<String>());
    }
    Ok(())
}

/// A few stones scattered round a random spot, whose win rate by a search of `nodes` is in `even`.
pub(crate) fn draw(
    engine: &mut Engine,
    rng: &mut SmallRng,
    empty: &Position,
    nodes: u64,
    even: RangeInclusive<f32>,
) -> (Vec<Point>, Position) {
    let size = empty.board.size();
    loop {
        let (mut points, mut position) = (Vec::new(), empty.clone());
        let [row, col] = [(); 2].map(|()| rng.random_range(2..i64::from(size.get()) - 2));
        let (stones, spread) = (rng.random_range(2..=8), rng.random_range(2..=5));
        while points.len() < stones {
            let [down, across] = [(); 2].map(|()| rng.random_range(-spread..=spread));
            points.extend(size.point(row + down, col + across).filter(|&point| position.play(point).is_ok()));
        }
        // Most are lopsided, and a short search is enough to show it.
        if [nodes / 50, nodes / 8, nodes].into_iter().all(|nodes| {
            let analysis = engine.analyse(&position, Limits::nodes(nodes), 1, &Stop::default(), |_| ());
            analysis.lines.first().is_some_and(|line| even.contains(&line.win_rate))
        }) {
            return (points, position);
        }
    }
}

/// Reads one opening a line, each a move list such as `h8i9j6`.
pub(crate) fn read(path: &Path, settings: &Settings) -> Result<Vec<Game>> {
    let text = fs::read_to_string(path).with_context(|| format!("can't read {}", path.display()))?;
    let lines = text.trim_start_matches('\u{feff}').lines().zip(1..).filter(|(line, _)| !line.trim().is_empty());
    let games = lines.map(|(line, number)| {
        let spaced: String =
            line.chars().flat_map(|c| c.is_alphabetic().then_some(' ').into_iter().chain([c])).collect();
        Game::from_text(settings.clone(), &spaced).with_context(|| format!("{}, line {number}", path.display()))
    });
    let games = games.collect::<Result<Vec<_>>>()?;
    ensure!(!games.is_empty(), "{} has no openings", path.display());
    Ok(games)
}
