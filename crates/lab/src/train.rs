//! Fits the network to self-play games.

use std::fs;
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use indicatif::ProgressBar;
use rand::rngs::SmallRng;
use rand::seq::SliceRandom;
use rand::{Rng, SeedableRng};
use wuzi_engine::learning::{
    BY_PATTERN, BY_SHAPES, KERNEL, LAYER_1, LAYER_2_BIAS, MIXED_LAYER_1, MIXED_LINES, WEIGHT_COUNT, Weights,
    has_convolution,
};

use crate::batch::Batcher;
use crate::games;
use crate::samples::{self, Example, Sample};
use crate::selfplay::read_weights;
use crate::trainer::Trainer;

const BATCH: usize = 256;
/// One game in so many is kept out of training, to measure it.
const HELD_OUT: usize = 32;
/// Analysis is given no history, so the network must manage without in this share of positions.
const WITHOUT_HISTORY: f64 = 0.05;
/// The engine's rounding to integers moves a logit by about half of this, on average.
const ROUNDING: f32 = 0.15;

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
    /// A Python that has torch and safetensors.
    #[arg(long, default_value = "python3")]
    python: String,
}

pub(crate) fn run(args: &Args) -> Result<()> {
    let mut rng = SmallRng::seed_from_u64(args.seed);
    let mut weights = random_weights(&mut rng);
    if let Some(path) = &args.from {
        let earlier = read_weights(path)?;
        // A convolution of zeros would never learn, so a file that has none gets a random one.
        let kept = if has_convolution(earlier.values()) { WEIGHT_COUNT } else { MIXED_LINES };
        weights[..kept].copy_from_slice(&earlier.values()[..kept]);
    }
    let save = |weights: &[f32]| -> Result<Weights> {
        let file = Weights::encode(weights);
        fs::write(&args.out, &file).with_context(|| format!("can't write {}", args.out.display()))?;
        Ok(Weights::from_bytes(&file)?)
    };
    let files = args.games.iter().map(|path| games::read(path)).collect::<Result<Vec<_>>>()?;
    let (mut training, mut held_out) = (Vec::new(), Vec::new());
    for (number, game) in files.iter().flat_map(|games| games.iter().enumerate()) {
        let set = if number % HELD_OUT == HELD_OUT - 1 { &mut held_out } else { &mut training };
        set.extend(samples::of(game, args.lambda));
    }
    let steps = args.epochs * (training.len() / BATCH);
    if steps == 0 {
        return save(&weights).map(drop);
    }
    println!("{} positions", training.len());
    println!("at first, held out: {}", summary(&Weights::from_bytes(&Weights::encode(&weights))?, &held_out));

    let (batcher, mut trainer) = (Batcher::new(), Trainer::start(&args.python, &weights, args.decay)?);
    let progress = ProgressBar::new(steps as u64);
    for epoch in 1..=args.epochs {
        training.shuffle(&mut rng);
        let mut examples = Vec::new();
        for batch in training.chunks_exact(BATCH) {
            examples = batch.iter().filter_map(|sample| sample.example(!rng.random_bool(WITHOUT_HISTORY))).collect();
            let step = progress.position() as f32;
            trainer
                .step(batcher.tensors(&examples), args.rate * (1.0 - step / steps as f32).min((step + 1.0) / 100.0))?;
            progress.inc(1);
        }
        let stored = save(&trainer.weights()?)?;
        check_agreement(&stored, &examples, trainer.outputs(&batcher.tensors(&examples))?)?;
        progress.suspend(|| println!("epoch {epoch}, held out: {}", summary(&stored, &held_out)));
    }
    Ok(())
}

/// The network is written twice, so the engine's outputs are held against the trainer's.
fn check_agreement(weights: &Weights, examples: &[Example], (values, logits): (Vec<f32>, Vec<f32>)) -> Result<()> {
    let (own_values, own_logits): (Vec<f32>, Vec<Vec<f32>>) =
        examples.iter().map(|example| example.engines_outputs(weights)).unzip();
    for (what, own, trainers) in [("moves", own_logits.concat(), logits), ("values", own_values, values)] {
        let error = own.iter().zip(&trainers).map(|(a, b)| (a - b).abs()).sum::<f32>() / own.len() as f32;
        ensure!(own.len() == trainers.len() && error < ROUNDING, "the engine's {what} are {error} from the trainer's");
    }
    Ok(())
}

/// The engine's own cross-entropies, and how often it ranks the best move first.
fn summary(weights: &Weights, samples: &[Sample]) -> String {
    let (mut value_losses, mut move_losses, mut firsts) = (Vec::new(), Vec::new(), Vec::new());
    for example in samples.iter().filter_map(|sample| sample.example(true)) {
        let (value, logits) = example.engines_outputs(weights);
        value_losses.push(value.exp().ln_1p() - example.sample.win_rate * value);
        if let Some(best) = example.best() {
            move_losses.push(logits.iter().map(|logit| (logit - logits[best]).exp()).sum::<f32>().ln());
            firsts.push(f32::from(logits.iter().all(|&logit| logit <= logits[best])));
        }
    }
    let mean = |all: Vec<f32>| all.iter().map(|&one| f64::from(one)).sum::<f64>() / all.len() as f64;
    format!("value {:.4}, move {:.4}, {:.1}% ranked first", mean(value_losses), mean(move_losses), 100.0 * mean(firsts))
}

fn random_weights(rng: &mut SmallRng) -> Vec<f32> {
    let spread = |at: usize| match at {
        BY_SHAPES..BY_PATTERN => 0.08,
        LAYER_1..LAYER_2_BIAS | KERNEL..MIXED_LAYER_1 => 0.2,
        _ if (MIXED_LINES + BY_SHAPES..MIXED_LINES + BY_PATTERN).contains(&at) => 0.08,
        _ => 0.0,
    };
    (0..WEIGHT_COUNT).map(|at| spread(at) * rng.random_range(-1.0..1.0)).collect()
}
