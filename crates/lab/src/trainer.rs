//! Runs `trainer.py`, which holds the weights and fits them with PyTorch.
//!
//! It is first sent the weights. Then a batch with a `rate` is a step, one without asks for the network's outputs, and
//! an empty message asks for the weights.

use std::process::{Child, ChildStdin, ChildStdout, Command, Stdio};

use anyhow::{Context, Result};
use wuzi_engine::learning::{
    AIMS, BLANK, BY_PATTERN, BY_ROLE, BY_SHAPES, CEILING, CHANNELS, HIDDEN, KERNEL, KERNEL_LIMIT, LAYER_1, LAYER_2,
    LAYER_2_BIAS, MIXED, MIXED_LAYER_1, MIXED_LINES, MIXED_POLICY, MIXED_POLICY_BIAS, MIXED_VIEW, MOVE_THREATS, POLICY,
    POLICY_BIAS, POOL_SCALE, VALUE, VIEW, VOLATILITY, VOLATILITY_BIAS, WEIGHT_COUNT,
};

use crate::tensors::{Received, Tensors};

const STOPPED: &str = "the trainer stopped. It needs Python with torch and safetensors; --python names another Python";

/// Each tensor's name, where it lies among the weights, and its shape.
const PARTS: [(&str, usize, &[usize]); 21] = [
    ("blank", BLANK, &[VIEW]),
    ("line_shapes", BY_SHAPES, &[(BY_PATTERN - BY_SHAPES) / VIEW, VIEW]),
    ("line_patterns", BY_PATTERN, &[(LAYER_1 - BY_PATTERN) / VIEW, VIEW]),
    ("layer_1", LAYER_1, &[CHANNELS, HIDDEN]),
    ("layer_2", LAYER_2, &[HIDDEN, HIDDEN]),
    ("value", VALUE, &[HIDDEN]),
    ("policy", POLICY, &[HIDDEN, CHANNELS]),
    ("layer_2_bias", LAYER_2_BIAS, &[HIDDEN]),
    ("policy_bias", POLICY_BIAS, &[CHANNELS]),
    ("position_biases", BY_ROLE, &[(MOVE_THREATS - BY_ROLE) / HIDDEN, HIDDEN]),
    ("move_biases", MOVE_THREATS, &[MIXED_LINES - MOVE_THREATS]),
    ("mixed_shapes", MIXED_LINES + BY_SHAPES, &[(BY_PATTERN - BY_SHAPES) / VIEW, VIEW]),
    ("mixed_patterns", MIXED_LINES + BY_PATTERN, &[(LAYER_1 - BY_PATTERN) / VIEW, VIEW]),
    ("aim_shapes", AIMS + MIXED_VIEW, &[(BY_PATTERN - BY_SHAPES) / VIEW, MIXED_VIEW]),
    ("aim_patterns", AIMS + BY_PATTERN / VIEW * MIXED_VIEW, &[(LAYER_1 - BY_PATTERN) / VIEW, MIXED_VIEW]),
    ("kernel", KERNEL, &[MIXED_VIEW]),
    ("mixed_layer_1", MIXED_LAYER_1, &[2 * MIXED, HIDDEN]),
    ("mixed_policy", MIXED_POLICY, &[HIDDEN, MIXED]),
    ("mixed_policy_bias", MIXED_POLICY_BIAS, &[MIXED]),
    ("volatility", VOLATILITY, &[HIDDEN]),
    ("volatility_bias", VOLATILITY_BIAS, &[1]),
];

pub(crate) struct Trainer {
    process: Child,
    requests: ChildStdin,
    answers: ChildStdout,
}

impl Trainer {
    pub(crate) fn start(python: &str, weights: &[f32], decay: f32) -> Result<Trainer> {
        let mut command = Command::new(python);
        command.args(["-c", include_str!("trainer.py")]).stdin(Stdio::piped()).stdout(Stdio::piped());
        let mut process = command.spawn().with_context(|| format!("can't run {python}"))?;
        let (requests, answers) = process.stdin.take().zip(process.stdout.take()).context(STOPPED)?;
        let mut trainer = Trainer { process, requests, answers };
        let numbers =
            [("ceiling", CEILING), ("pool_scale", POOL_SCALE), ("kernel_limit", KERNEL_LIMIT), ("decay", decay)];
        let mut tensors = numbers.into_iter().fold(Tensors::default(), |all, (name, value)| all.number(name, value));
        for (name, start, shape) in PARTS {
            tensors = tensors.floats(name, shape, &weights[start..][..shape.iter().product()]);
        }
        tensors.send(&mut trainer.requests).context(STOPPED)?;
        Ok(trainer)
    }

    /// Returns once the batch is sent, so that the next is made while this one is learned.
    pub(crate) fn step(&mut self, batch: Tensors, rate: f32) -> Result<()> {
        batch.number("rate", rate).send(&mut self.requests).context(STOPPED)
    }

    /// Each position's value, and the logits of all their moves, one position after another.
    pub(crate) fn outputs(&mut self, batch: &Tensors) -> Result<(Vec<f32>, Vec<f32>)> {
        let answer = self.ask(batch)?;
        Ok((answer.floats("values")?, answer.floats("logits")?))
    }

    pub(crate) fn weights(&mut self) -> Result<Vec<f32>> {
        let (answer, mut weights) = (self.ask(&Tensors::default())?, vec![0.0; WEIGHT_COUNT]);
        for (name, start, _) in PARTS {
            let values = answer.floats(name)?;
            weights[start..][..values.len()].copy_from_slice(&values);
        }
        Ok(weights)
    }

    fn ask(&mut self, request: &Tensors) -> Result<Received> {
        request.send(&mut self.requests).and_then(|()| Received::read(&mut self.answers)).context(STOPPED)
    }
}

impl Drop for Trainer {
    fn drop(&mut self) {
        if let Err(error) = self.process.kill().and_then(|()| self.process.wait()) {
            eprintln!("could not end the trainer: {error}");
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_weight_that_the_engine_reads_is_in_one_tensor() {
        let covered = PARTS.iter().flat_map(|&(_, start, shape)| start..start + shape.iter().product::<usize>());
        let blanks = [MIXED_LINES..MIXED_LINES + VIEW, AIMS..AIMS + MIXED_VIEW];
        assert!(covered.eq((0..WEIGHT_COUNT).filter(|at| !blanks.iter().any(|blank| blank.contains(at)))));
    }
}
