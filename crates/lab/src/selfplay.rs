//! Plays the engine against itself and keeps the games, each move labelled by the search that chose it.

use std::fs::{self, OpenOptions};
use std::io::Write;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Context, Result};
use indicatif::ProgressBar;
use rand::rngs::SmallRng;
use rand::seq::IndexedRandom;
use rand::{Rng, SeedableRng};
use wuzi_engine::learning::{Features, Weights};
use wuzi_engine::{Config, Engine, Forced, Level, Limits, Stop};
use wuzi_rules::{Position, Rule, Size};

use crate::games::{PlayedGame, PlayedMove, Searched};
use crate::openings;

/// A game this long is all but always drawn, and its further positions teach little.
const LONGEST_GAME: usize = 110;
/// How often a weak move is played instead of the best, so that the network learns what follows one.
const STRAYING: f64 = 0.04;

/// Adds self-play games to a file, until it holds enough. Stop it at any time, and run it again to go on.
#[derive(clap::Args)]
pub(crate) struct Args {
    file: PathBuf,
    #[arg(long, default_value_t = 10_000)]
    games: u64,
    /// For each move.
    #[arg(long, default_value_t = 3_000)]
    nodes: u64,
    /// Each game draws its rule from this list.
    #[arg(
        long,
        value_delimiter = ',',
        default_value = "freestyle,freestyle,freestyle,standard,renju,renju,renju,caro"
    )]
    rules: Vec<Rule>,
    /// Instead of the built-in weights.
    #[arg(long)]
    weights: Option<PathBuf>,
    /// Drawn at random if left out.
    #[arg(long)]
    seed: Option<u64>,
}

pub(crate) fn read_weights(path: &Path) -> Result<Weights> {
    let weights = fs::read(path).map_err(anyhow::Error::from).and_then(|bytes| Ok(Weights::from_bytes(&bytes)?));
    weights.with_context(|| format!("can't read {}", path.display()))
}

pub(crate) fn run(args: &Args) -> Result<()> {
    let file = OpenOptions::new().create(true).append(true).open(&args.file);
    let mut file = file.with_context(|| format!("can't write {}", args.file.display()))?;
    let kept = fs::read(&args.file)?;
    file.set_len(kept.iter().rposition(|&byte| byte == b'\n').map_or(0, |end| end as u64 + 1))?;
    let done = kept.iter().filter(|&&byte| byte == b'\n').count() as u64;

    let mut rng = SmallRng::seed_from_u64(args.seed.unwrap_or_else(rand::random).wrapping_add(done));
    let mut engine = Engine::new(Config { threads: 1, hash_megabytes: 1, seed: rng.random() });
    if let Some(path) = &args.weights {
        engine = engine.with_weights(Arc::new(read_weights(path)?));
    }
    let progress = ProgressBar::new(args.games).with_position(done);
    for _ in done..args.games {
        let rule = args.rules.choose(&mut rng).copied().unwrap_or_default();
        file.write_all(format!("{}\n", play(&mut engine, &mut rng, rule, args.nodes)).as_bytes())?;
        progress.inc(1);
    }
    progress.finish();
    Ok(())
}

pub(crate) fn play(engine: &mut Engine, rng: &mut SmallRng, rule: Rule, nodes: u64) -> PlayedGame {
    let (size, stop) = (Size::STANDARD, Stop::default());
    let (opening, mut position) = openings::draw(engine, rng, &Position::new(size, rule), nodes / 4, 0.15..=0.85);
    let moves = opening.into_iter().map(|point| PlayedMove { point, search: None }).collect();
    let mut game = PlayedGame { rule, size, winner: None, moves };
    while game.moves.len() < LONGEST_GAME {
        let is_forced = Features::of(&position, &[]).is_none();
        let analysis = engine.analyse(&position, Limits::nodes(if is_forced { 0 } else { nodes }), 1, &stop, |_| ());
        let Some(line) = analysis.lines.first() else { break };
        if is_forced && matches!(line.forced, Some(Forced::Win(_))) {
            game.winner = Some(position.to_move);
            break;
        }
        let strays = !is_forced && line.forced.is_none() && rng.random_bool(STRAYING);
        let stray = strays.then(|| engine.choose(&position, &[], Level::MIN, Limits::default(), &stop)).flatten();
        let point = stray.unwrap_or(line.point());
        let search = (!is_forced).then(|| Searched { best: line.point(), win_rate: line.win_rate });
        game.moves.push(PlayedMove { point, search });
        position.play(point).expect("the engine plays legal moves");
    }
    game
}
