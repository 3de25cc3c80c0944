//! Checks the engine's win rates against how self-play games ended.

use std::path::PathBuf;

use anyhow::Result;

use crate::games;

/// Sorts the positions of self-play games by their win rate, and prints the score that each tenth really made.
#[derive(clap::Args)]
pub(crate) struct Args {
    /// Games played by the weights in question, and not trained on.
    #[arg(required = true)]
    games: Vec<PathBuf>,
}

#[derive(Clone, Copy, Default)]
struct Band {
    positions: u32,
    predicted: f64,
    scored: f64,
}

pub(crate) fn run(args: &Args) -> Result<()> {
    let mut bands = [Band::default(); 10];
    for path in &args.games {
        for game in games::read(path)? {
            for (position, played) in game.positions() {
                let Some(search) = played.search else { continue };
                let band = &mut bands[((search.win_rate * 10.0) as usize).min(9)];
                band.positions += 1;
                band.predicted += f64::from(search.win_rate);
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
