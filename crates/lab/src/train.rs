//! Fits the network to self-play games.

use std::fs;
use std::path::PathBuf;

use anyhow::{Context, Result};
use indicatif::ProgressBar;
use rand::rngs::SmallRng;
use rand::seq::SliceRandom;
use rand::{Rng, SeedableRng};
use wuzi_engine::learning::{BY_PATTERN, BY_SHAPES, Features, LAYER_1, LAYER_2_BIAS, WEIGHT_COUNT, Weights};
use wuzi_rules::{Color, Rule};

use crate::backprop::{Learner, Loss, Sample};
use crate::games::{self, PlayedGame};
use crate::selfplay::read_weights;

const BATCH: usize = 512;
/// One game in so many is kept out of training, to measure it.
const HELD_OUT: usize = 32;

/// Fits weights to self-play games, and writes them after every epoch. With no games, writes random weights.
#[derive(clap::Args)]
pub(crate) struct Args {
    games: Vec<PathBuf>,
    #[arg(long)]
    out: PathBuf,
    /// Go on from these weights instead of random ones.
    #[arg(long)]
    from: Option<PathBuf>,
    #[arg(long, default_value_t = 4)]
    epochs: usize,
    /// The learning rate at first; it falls to nothing by the end.
    #[arg(long, default_value_t = 0.004)]
    rate: f32,
    /// How hard the weights of single line patterns are pulled to zero, so that rare ones fall back on their shape.
    #[arg(long, default_value_t = 1e-4)]
    decay: f32,
    /// How much of a position's target comes from the next position's, and so in the end from the result.
    #[arg(long, default_value_t = 0.7)]
    lambda: f32,
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

pub(crate) fn run(args: &Args) -> Result<()> {
    let mut rng = SmallRng::seed_from_u64(args.seed);
    let mut weights = match &args.from {
        Some(path) => read_weights(path)?.values().to_vec(),
        None => random_weights(&mut rng),
    };
    let save = |weights: &[f32]| {
        fs::write(&args.out, Weights::encode(weights)).with_context(|| format!("can't write {}", args.out.display()))
    };
    let (mut training, mut held_out): ([Vec<Sample>; 4], [Vec<Sample>; 4]) = Default::default();
    for path in &args.games {
        for (number, game) in games::read(path)?.iter().enumerate() {
            let set = if number % HELD_OUT == HELD_OUT - 1 { &mut held_out } else { &mut training };
            set[game.rule as usize].extend(samples(game, args.lambda, &mut rng));
        }
    }
    let steps = args.epochs * training.iter().map(|samples| samples.len() / BATCH).sum::<usize>();
    if steps == 0 {
        return save(&weights);
    }
    println!("{} positions", training.iter().map(Vec::len).sum::<usize>());

    let (mut learners, mut adam) = (Rule::ALL.map(Learner::new), Adam::new(args.decay));
    let progress = ProgressBar::new(steps as u64);
    for epoch in 1..=args.epochs {
        training.iter_mut().for_each(|samples| samples.shuffle(&mut rng));
        let by_rule = training.iter().enumerate();
        let mut batches: Vec<_> =
            by_rule.flat_map(|(rule, all)| all.chunks_exact(BATCH).map(move |batch| (rule, batch))).collect();
        batches.shuffle(&mut rng);
        let (mut trained, mut tested) = (Loss::default(), Loss::default());
        for (rule, batch) in batches {
            learners[rule].run(&weights, batch, Some(&mut adam.gradient), &mut trained);
            let step = progress.position() as f32;
            adam.step(&mut weights, args.rate * (1.0 - step / steps as f32).min((step + 1.0) / 100.0));
            progress.inc(1);
        }
        for (learner, samples) in learners.iter_mut().zip(&held_out) {
            learner.run(&weights, samples, None, &mut tested);
        }
        progress.suspend(|| println!("epoch {epoch}: {}; held out: {}", summary(trained), summary(tested)));
        save(&weights)?;
    }
    Ok(())
}

fn summary(loss: Loss) -> String {
    let (value, policy) = (loss.value / loss.samples as f64, loss.policy / loss.with_best as f64);
    let first = 100.0 * loss.best_was_first as f64 / loss.with_best as f64;
    format!("value {value:.4}, move {policy:.4}, {first:.1}% ranked first")
}

pub(crate) fn random_weights(rng: &mut SmallRng) -> Vec<f32> {
    let spread = |at: usize| match at {
        BY_SHAPES..BY_PATTERN => 0.08,
        LAYER_1..LAYER_2_BIAS => 0.2,
        _ => 0.0,
    };
    (0..WEIGHT_COUNT).map(|at| spread(at) * rng.random_range(-1.0..1.0)).collect()
}

pub(crate) fn samples(game: &PlayedGame, lambda: f32, rng: &mut SmallRng) -> Vec<Sample> {
    let history = game.points();
    let positions: Vec<_> = game.positions().collect();
    let mut samples = Vec::new();
    let mut blacks_target = game.result_for(Color::Black);
    for (number, (position, played)) in positions.iter().enumerate().rev() {
        let Some(search) = played.search else { continue };
        let for_mover = |rate: f32| if position.to_move == Color::Black { rate } else { 1.0 - rate };
        // What followed says nothing of this position if a weak move was played in it, or if its result is forced.
        let is_forced = search.win_rate == 0.0 || search.win_rate == 1.0;
        let carried = if search.best != played.point || is_forced { 0.0 } else { lambda };
        blacks_target = carried * blacks_target + (1.0 - carried) * for_mover(search.win_rate);
        // Analysis is given no history, so the network must manage without.
        let history = if rng.random_bool(0.05) { &[] } else { &history[..number] };
        let Some(mut features) = Features::of(position, history) else { continue };
        features.cells.shrink_to_fit();
        let best = features.moves.iter().position(|candidate| candidate.point == search.best && search.win_rate > 0.0);
        samples.push(Sample { features, to_move: position.to_move, win_rate: for_mover(blacks_target), best });
    }
    samples
}

struct Adam {
    gradient: Vec<f32>,
    mean: Vec<f32>,
    square: Vec<f32>,
    /// The share of `square` that is still its starting zero.
    unfilled: f32,
    decay: f32,
}

impl Adam {
    fn new(decay: f32) -> Adam {
        let zeros = vec![0.0; WEIGHT_COUNT];
        Adam { gradient: zeros.clone(), mean: zeros.clone(), square: zeros, unfilled: 1.0, decay }
    }

    /// Applies and clears a batch's gradient.
    fn step(&mut self, weights: &mut [f32], rate: f32) {
        // Keeps unused weights out of the subnormal numbers, which are slow.
        const NUDGE: f32 = 1e-12;
        self.unfilled *= 0.998;
        let rate = rate * (1.0 - self.unfilled).sqrt();
        for (range, decay) in [(0..BY_PATTERN, 0.02), (BY_PATTERN..LAYER_1, 1.0), (LAYER_1..WEIGHT_COUNT, 0.02)] {
            let moments = self.mean[range.clone()].iter_mut().zip(&mut self.square[range.clone()]);
            for ((weight, gradient), (mean, square)) in
                weights[range.clone()].iter_mut().zip(&mut self.gradient[range]).zip(moments)
            {
                let slope = std::mem::take(gradient) / BATCH as f32 + decay * self.decay * *weight + NUDGE;
                *mean += 0.1 * (slope - *mean);
                *square += 0.002 * (slope * slope + NUDGE - *square);
                *weight -= rate * *mean / square.sqrt();
            }
        }
    }
}
