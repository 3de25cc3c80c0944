//! Checks the engine's win rates against how self-play games ended.

use std::path::PathBuf;

use anyhow::Result;
use rand::SeedableRng;
use rand::rngs::SmallRng;
use rand::seq::IteratorRandom;
use wuzi_engine::{Config, Engine, Limits, Stop};

use crate::games;

/// Sorts the positions of self-play games by their win rate, and prints the score that each tenth really made.
#[derive(clap::Args)]
pub(crate) struct Args {
    /// Games played by the weights in question, and not trained on.
    #[arg(required = true)]
    games: Vec<PathBuf>,
    /// Instead of the games' own win rates, search one position of each game with this many nodes, as a review does.
    #[arg(long)]
    nodes: Option<u64>,
}

#[derive(Clone, Copy, Default)]
struct Band {
    positions: u32,
    predicted: f64,
    scored: f64,
}

pub(crate) fn run(args: &Args) -> Result<()> {
    let mut bands = [Band::default(); 10];
    let mut rng = SmallRng::seed_from_u64(0);
    let mut engine = Engine::new(Config { threads: 1, hash_megabytes: 16, seed: 0 });
    for path in &args.games {
        for game in games::read(path)? {
            let rated = game.positions().filter_map(|(position, played)| Some((position, played.search?.win_rate)));
            let sample: Vec<_> = match args.nodes {
                None => rated.collect(),
                Some(nodes) => Vec::from_iter(rated.choose(&mut rng).and_then(|(position, _)| {
                    let analysis = engine.analyse(&position, Limits::nodes(nodes), 1, &Stop::default(), |_| ());
                    Some((position, analysis.lines.first()?.win_rate))
                })),
            };
            for (position, win_rate) in sample {
                let band = &mut bands[((win_rate * 10.0) as usize).min(9)];
                band.positions += 1;
                band.predicted += f64::from(win_rate);
                band.scored += f64::from(game.result_for(position.to_move));
            }
        }
    }
    println!("predicted  scored  positions");
    let mut gap = 0.0;
    for Band { positions, predicted, scored } in bands.into_iter().filter(|band| band.positions > 0) {
        let percent = 100.0 / f64::from(positions);
        println!("{:8.1}% {:6.1}% {positions:10}", predicted * percent, scored * percent);
        gap += (predicted - scored).abs();
    }
    let positions: u32 = bands.iter().map(|band| band.positions).sum();
    println!("mean gap: {:.1} points", 100.0 * gap / f64::from(positions.max(1)));
    Ok(())
}
