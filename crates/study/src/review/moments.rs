//! The few moves that a review opens with.

use std::cmp::Reverse;

use wuzi_rules::Color;

use super::{ReviewedMove, rate_for};
use crate::coach::{Praise, Verdict};

const MOST_MOMENTS: usize = 3;
/// An error that cost less than this changed nothing, unless it left a five.
const LEAST_LOSS: f32 = 0.1;

/// Their numbers, in order: the turning point, the costliest other errors, and the best of the good moves.
/// With `player`, only theirs.
pub(crate) fn moments(moves: &[ReviewedMove], turning_point: Option<usize>, player: Option<Color>) -> Vec<usize> {
    let own = || moves.iter().filter(move |reviewed| player.is_none_or(|player| reviewed.player == player));
    let is_turning_point = |reviewed: &ReviewedMove| Some(reviewed.number) == turning_point;
    let matters = |reviewed: &&ReviewedMove| {
        is_turning_point(reviewed)
            || reviewed.verdict >= Verdict::Mistake
            || (reviewed.verdict.is_flawed() && loss(reviewed) >= LEAST_LOSS)
    };
    let mut errors: Vec<&ReviewedMove> = own().filter(matters).collect();
    errors.sort_by(|a, b| is_turning_point(b).cmp(&is_turning_point(a)).then(loss(b).total_cmp(&loss(a))));
    let mut good: Vec<&ReviewedMove> = own().filter(|reviewed| reviewed.praise.is_some()).collect();
    good.sort_by_key(|reviewed| Reverse(reviewed.praise.map(merit)));

    let (errors, good) = (one_for_each_lesson(errors), one_for_each_lesson(good));
    let (best, other_good) = good.split_at(good.len().min(1));
    let chosen = best.iter().chain(&errors).chain(other_good).take(MOST_MOMENTS);
    let mut numbers: Vec<usize> = chosen.map(|reviewed| reviewed.number).collect();
    numbers.sort_unstable();
    numbers
}

fn loss(reviewed: &ReviewedMove) -> f32 {
    (rate_for(reviewed.player, reviewed.black_win_rate_at_best) - rate_for(reviewed.player, reviewed.black_win_rate))
        .abs()
}

/// The longer the win that was found or stopped, the more there was to see.
fn merit(praise: Praise) -> (u32, bool) {
    match praise {
        Praise::FoundWin { win } => (win.moves, true),
        Praise::Stopped { win } => (win.moves, false),
    }
}

/// Three open threes left alone are one thing to learn.
fn one_for_each_lesson(moves: Vec<&ReviewedMove>) -> Vec<&ReviewedMove> {
    let lesson = |reviewed: &ReviewedMove| reviewed.insight.as_ref().map(|insight| insight.lesson);
    let mut kept: Vec<&ReviewedMove> = Vec::new();
    for reviewed in moves {
        if kept.iter().all(|known| lesson(known) != lesson(reviewed)) {
            kept.push(reviewed);
        }
    }
    kept
}
