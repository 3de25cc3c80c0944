//! Tunes the search's margins by simultaneous perturbation (SPSA).
//!
//! In each round, every number is nudged its step up for one player and down for the other, or the reverse, at
//! random. They play an opening with both colours, and all the numbers move a little towards the winner's.

use std::io::Write;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Context, Result};
use indicatif::ProgressBar;
use rand::rngs::SmallRng;
use rand::seq::IndexedRandom;
use rand::{Rng, SeedableRng};
use wuzi_engine::learning::Margins;
use wuzi_engine::{Config, Engine};
use wuzi_rules::{Color, Position, Rule, Size};

use crate::selfplay::{play, read_weights};
use crate::{line_log, openings};

/// How many steps the numbers move when one player wins both games.
const PACE: f32 = 0.016;

/// Tunes the search's margins in self-play, and prints them. Stop it at any time, and run it again to go on.
#[derive(clap::Args)]
pub(crate) struct Args {
    /// Keeps each round's result. Several runs may share it. Start a new one after changing the built-in margins.
    log: PathBuf,
    /// Where to add the games, which serve for training too.
    #[arg(long)]
    games: PathBuf,
    /// Of two games each.
    #[arg(long, default_value_t = 5_000)]
    rounds: usize,
    /// For each move.
    #[arg(long, default_value_t = 20_000)]
    nodes: u64,
    /// Instead of the built-in weights.
    #[arg(long)]
    weights: Option<PathBuf>,
}

struct Round {
    /// For each number, whether the first player had it nudged up.
    ups: Vec<bool>,
    /// The first player's, from -1 for two losses to 1 for two wins.
    lead: f32,
}

pub(crate) fn run(args: &Args) -> Result<()> {
    let (mut log, mut games) = (line_log::resume(&args.log)?.0, line_log::resume(&args.games)?.0);
    let weights = args.weights.as_deref().map(read_weights).transpose()?.map(Arc::new);
    let engine = |margins| {
        let hash_megabytes = 1 + args.nodes as usize / 40_000;
        let engine = Engine::new(Config { threads: 1, hash_megabytes, seed: 0 }).with_margins(margins);
        if let Some(weights) = &weights { engine.with_weights(weights.clone()) } else { engine }
    };
    let (mut rng, progress) = (SmallRng::from_os_rng(), ProgressBar::new(args.rounds as u64));
    loop {
        let rounds = read(&args.log)?;
        let mut margins =
            rounds.iter().fold(Margins::BUILT_IN, |sum, round| nudged(sum, &round.ups, PACE * round.lead));
        progress.set_position(rounds.len() as u64);
        if rounds.len() >= args.rounds {
            progress.finish_and_clear();
            report(&mut margins, &rounds);
            return Ok(());
        }
        let rule = [Rule::Freestyle, Rule::Freestyle, Rule::Standard, Rule::Renju].choose(&mut rng).copied();
        let empty = Position::new(Size::STANDARD, rule.unwrap_or_default());
        let opening = openings::draw(&mut engine(margins), &mut rng, &empty, args.nodes / 2, 0.35..=0.65);
        let ups: Vec<bool> = margins.numbers().iter().map(|_| rng.random()).collect();
        let mut lead = -1.0;
        for (first_has, blacks_way) in [(Color::Black, 1.0), (Color::White, -1.0)] {
            let mut players = [blacks_way, -blacks_way].map(|way| engine(nudged(margins, &ups, way)));
            let game = play(&mut players, &mut rng, opening.clone(), args.nodes, 0);
            games.write_all(format!("{game}\n").as_bytes())?;
            lead += game.result_for(first_has);
        }
        let signs: String = ups.iter().map(|&up| if up { '+' } else { '-' }).collect();
        log.write_all(format!("{signs} {lead}\n").as_bytes())?;
    }
}

fn nudged(mut margins: Margins, ups: &[bool], steps: f32) -> Margins {
    for ((_, value, step), &up) in margins.numbers().into_iter().zip(ups) {
        *value += step * if up { steps } else { -steps };
    }
    margins
}

fn read(log: &Path) -> Result<Vec<Round>> {
    let count = { Margins::BUILT_IN }.numbers().len();
    let round = |line: &str| {
        let (signs, lead) = line.trim().split_once(' ').filter(|(signs, _)| signs.len() == count)?;
        let lead = lead.parse().ok().filter(|lead| (-1.0..=1.0).contains(lead))?;
        Some(Round { ups: signs.bytes().map(|sign| sign == b'+').collect(), lead })
    };
    line_log::read(log, |line| round(line).with_context(|| format!("not a round with {count} numbers")))
}

/// Prints each number and its step, and how far it has moved in standard errors: under 2 may be chance.
fn report(margins: &mut Margins, rounds: &[Round]) {
    let error = rounds.iter().map(|round| round.lead.powi(2)).sum::<f32>().sqrt().max(1.0);
    for (place, (name, value, step)) in margins.numbers().into_iter().enumerate() {
        let pull: f32 = rounds.iter().map(|round| if round.ups[place] { round.lead } else { -round.lead }).sum();
        println!("{name}: {value:.3}, {step:?} // {:+.1}", pull / error);
    }
}
