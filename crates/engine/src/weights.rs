//! A set of weights for the network, and the file that holds one.

use std::fmt;
use std::sync::{Arc, OnceLock};

use wuzi_rules::Rule;

use crate::layout::{MIXED_LINES, WEIGHT_COUNT};
use crate::line_vectors::LineVectors;
use crate::network::Evaluator;
use crate::simd::Simd;

/// The file holds each weight as a little-endian `i16` of this many parts to the unit.
const FILE_SCALE: f32 = 2048.0;

/// One set of weights, which serves every rule and board size.
pub struct Weights {
    values: Box<[f32; WEIGHT_COUNT]>,
    lines: [OnceLock<LineVectors>; 4],
}

/// The bytes are not as many as a weights file has.
#[derive(Debug)]
pub struct WrongLength(usize);

impl fmt::Display for WrongLength {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "a weights file has {} bytes, not {}", 2 * WEIGHT_COUNT, self.0)
    }
}

impl std::error::Error for WrongLength {}

impl Weights {
    pub(crate) fn built_in() -> Arc<Weights> {
        static WEIGHTS: OnceLock<Arc<Weights>> = OnceLock::new();
        WEIGHTS.get_or_init(|| Weights::embedded::<{ 2 * WEIGHT_COUNT }>(include_bytes!("../weights.bin"))).clone()
    }

    /// For levels 1 to 7 and the solver. These are never retrained, so that a player's record against a level keeps
    /// its meaning, and a puzzle its line.
    pub(crate) fn frozen() -> Arc<Weights> {
        static WEIGHTS: OnceLock<Arc<Weights>> = OnceLock::new();
        WEIGHTS
            .get_or_init(|| Weights::embedded::<{ 2 * MIXED_LINES }>(include_bytes!("../frozen-weights.bin")))
            .clone()
    }

    fn embedded<const LENGTH: usize>(file: &[u8; LENGTH]) -> Arc<Weights> {
        Arc::new(Weights::from_bytes(file).expect("the file's type fixes its length"))
    }

    /// Also reads a file with no convolution, whose weights are then zero.
    pub fn from_bytes(bytes: &[u8]) -> Result<Weights, WrongLength> {
        let (pairs, rest) = bytes.as_chunks();
        let mut values: Vec<f32> = pairs.iter().map(|&pair| f32::from(i16::from_le_bytes(pair)) / FILE_SCALE).collect();
        if values.len() == MIXED_LINES {
            values.resize(WEIGHT_COUNT, 0.0);
        }
        let values = values.try_into().ok().filter(|_| rest.is_empty()).ok_or(WrongLength(bytes.len()))?;
        Ok(Weights { values, lines: Default::default() })
    }

    /// The file for these values.
    pub fn encode(values: &[f32]) -> Vec<u8> {
        values.iter().flat_map(|value| ((value * FILE_SCALE).round() as i16).to_le_bytes()).collect()
    }

    pub fn values(&self) -> &[f32; WEIGHT_COUNT] {
        &self.values
    }

    pub(crate) fn lines(&self, rule: Rule) -> &LineVectors {
        self.lines[rule as usize].get_or_init(|| LineVectors::new(&self.values, rule))
    }

    pub(crate) fn evaluator(&self, rule: Rule, simd: Simd) -> Evaluator<'_> {
        Evaluator::new(&self.values, self.lines(rule), simd)
    }
}
