//! The best lines of a position, by Wuzi or by somebody else's engine.

use std::time::{Duration, Instant};

use serde::Serialize;
use ts_rs::TS;
use wuzi_engine::{Config, Engine, Limits, Stop};
use wuzi_gomocup::{Brain, Program, Request, Thought};
use wuzi_problem::Problem;
use wuzi_rules::{Point, Position};

use crate::Win;
use crate::analysis::{Candidate, analyse};

pub const MOST_LINES: u8 = 8;

/// Keeps what it has learned, or its program running, from one position to the next.
pub struct LineFinder(Finder);

enum Finder {
    Wuzi(Box<Engine>),
    Other(Box<Brain>),
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct BestLines {
    /// The best first.
    pub lines: Vec<BestLine>,
    /// Another engine may tell neither of these two.
    pub depth: Option<u32>,
    #[ts(type = "number | null")]
    pub nodes_per_second: Option<u64>,
    /// The speed is that of each of this many.
    pub threads: usize,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct BestLine {
    /// The move, then the expected replies.
    pub moves: Vec<Point>,
    /// For the side to move, if the engine tells it.
    pub win_rate: Option<f32>,
    /// Set if the solver proves that this move wins.
    pub win: Option<Win>,
}

impl LineFinder {
    /// Wuzi, unless a program is given.
    pub fn new(program: Option<Program>) -> LineFinder {
        LineFinder(match program {
            Some(program) => Finder::Other(Box::new(Brain::new(program))),
            None => Finder::Wuzi(Box::new(Engine::new(Config::for_this_device()))),
        })
    }

    /// Blocks. Each report is better than the last. With no time, it goes on until it is stopped or knows all.
    pub fn find(
        &mut self,
        position: &Position,
        lines: u8,
        time: Option<Duration>,
        stop: &Stop,
        tell: &dyn Fn(BestLines),
    ) -> Result<(), Problem> {
        let (lines, start) = (lines.clamp(1, MOST_LINES).into(), Instant::now());
        match &mut self.0 {
            Finder::Wuzi(engine) => {
                let threads = Config::for_this_device().threads;
                analyse(engine, position, Limits { time, ..Limits::default() }, lines, stop, &|analysis| {
                    let line =
                        |Candidate { line, win_rate, win }| BestLine { moves: line, win_rate: Some(win_rate), win };
                    let nodes = if analysis.is_done { analysis.nodes / threads as u64 } else { analysis.nodes };
                    tell(BestLines {
                        lines: analysis.candidates.into_iter().map(line).collect(),
                        depth: Some(analysis.depth),
                        nodes_per_second: Some((nodes as f64 / start.elapsed().as_secs_f64()) as u64),
                        threads,
                    });
                });
                Ok(())
            }
            Finder::Other(brain) => {
                let request = Request { position, time: time.unwrap_or_default(), lines, hurry: stop, abandon: stop };
                let mut report = |thought: &Thought| tell(BestLines::of(thought));
                match time {
                    Some(_) => brain.think(&request, &mut report).map(|last| last.iter().for_each(report)),
                    None => brain.think_on(&request, &mut report),
                }
            }
        }
    }
}

impl BestLines {
    fn of(Thought { variations, depth, nodes_per_second, .. }: &Thought) -> BestLines {
        let lines = variations.iter().map(|it| BestLine { moves: it.moves.clone(), win_rate: it.win_rate, win: None });
        let mut lines: Vec<_> = lines.collect();
        // In the middle of a depth, the later lines are still those of the one before.
        lines.sort_by(|a, b| b.win_rate.unwrap_or_default().total_cmp(&a.win_rate.unwrap_or_default()));
        BestLines { lines, depth: *depth, nodes_per_second: *nodes_per_second, threads: 1 }
    }
}
