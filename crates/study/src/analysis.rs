//! Live analysis of one position: the best few moves, better with each report.

use std::time::Duration;

use serde::Serialize;
use ts_rs::TS;
use wuzi_engine::{Analysis, Config, Engine, Forced, Limits, Stop};
use wuzi_rules::{Point, Position};

use crate::coach::unproved;
use crate::proof::{Proof, Win};

const CANDIDATES: usize = 3;
const LONGEST: Duration = Duration::from_secs(20);
const SOLVER_NODES: u64 = 300_000;
const MOVES_SHOWN: usize = 16;

#[derive(Clone, Debug, Default, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct LiveAnalysis {
    /// The best first.
    pub candidates: Vec<Candidate>,
    pub depth: u32,
    /// By the first thread, until it is done.
    #[serde(skip)]
    pub(crate) nodes: u64,
    pub is_done: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Candidate {
    /// The move, then the expected replies.
    pub line: Vec<Point>,
    /// For the side to move.
    pub win_rate: f32,
    /// Set if the solver proves that this move wins.
    pub win: Option<Win>,
}

/// As the first release's study screen asks for it.
pub(crate) fn analyse_briefly(position: &Position, stop: &Stop, tell: &dyn Fn(LiveAnalysis)) {
    analyse(&mut Engine::new(Config::for_this_device()), position, Limits::time(LONGEST), CANDIDATES, stop, tell);
}

pub(crate) fn analyse(
    engine: &mut Engine,
    position: &Position,
    limits: Limits,
    lines: usize,
    stop: &Stop,
    tell: &dyn Fn(LiveAnalysis),
) {
    let mut solved: Option<Option<Proof>> = None;
    let mut report = |analysis: &Analysis, is_done| {
        if matches!(analysis.lines.first().and_then(|line| line.forced), Some(Forced::Win(_))) {
            let find = || Proof::find_any(position, SOLVER_NODES, stop);
            solved.get_or_insert_with(|| find().map(|proof| proof.shortened(position, SOLVER_NODES, stop)));
        }
        let candidates = candidates(analysis, solved.as_ref().and_then(Option::as_ref), lines);
        tell(LiveAnalysis { candidates, depth: analysis.depth, nodes: analysis.nodes, is_done });
    };
    let last = engine.analyse(position, limits, lines, stop, |analysis| report(analysis, false));
    report(&last, true);
}

fn candidates(analysis: &Analysis, proof: Option<&Proof>, lines: usize) -> Vec<Candidate> {
    let proved = proof.map(|proof| Candidate { line: proof.line.clone(), win_rate: 1.0, win: Some(proof.win()) });
    let others = analysis.lines.iter().filter(|line| proof.is_none_or(|proof| proof.line[0] != line.point()));
    let searched = others.map(|line| Candidate {
        line: line.moves.iter().copied().take(MOVES_SHOWN).collect(),
        win_rate: unproved(line.win_rate),
        win: None,
    });
    proved.into_iter().chain(searched).take(lines).collect()
}
