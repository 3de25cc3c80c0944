//! The search's tuned numbers. Depths are in plies, scores are 200 to the logit, and a move's surprise is minus the
//! logarithm of its probability.

use crate::ordering::ln;
use crate::score::Score;

/// A position judged this far above beta is not searched.
pub(crate) fn comfortable(depth: f32, improving: bool) -> Score {
    (50.0 * (depth - if improving { 0.7 } else { 0.0 }).max(0.0) + 20.0) as Score
}

/// A position judged this far below alpha is not searched, once it has no win by fours.
pub(crate) fn hopeless(depth: f32) -> Score {
    (78.0 * depth + 50.0) as Score
}

/// Moves more surprising than this are skipped, once one is known that does not lose.
pub(crate) fn most_surprise(depth: f32) -> f32 {
    2.6 + 0.52 * depth
}

pub(crate) fn most_surprise_at_root(depth: f32) -> f32 {
    most_surprise(depth + 5.0)
}

/// How much less deep a position is searched when it has no remembered move.
pub(crate) fn novelty(depth: f32) -> f32 {
    if depth >= 4.0 { 1.0 } else { 0.0 }
}

/// How much depth a move uses up. One of a few defences is cheaper, so forcing lines are followed further.
pub(crate) fn cost(choices: usize) -> f32 {
    match choices {
        0..=4 => 0.8,
        _ => 1.0,
    }
}

/// How much less deep a later move is tried at first.
pub(crate) fn reduction(depth: f32, surprise: f32, on_main_line: bool) -> f32 {
    let reduction = (surprise - 1.2) * (0.4 + 0.27 * ln(depth.max(1.0)));
    (reduction - if on_main_line { 0.5 } else { 0.0 }).max(0.0)
}

/// From this depth, a remembered best move is searched deeper if no other comes near it.
pub(crate) fn singular_depth() -> f32 {
    6.0
}

pub(crate) fn singular_extension() -> f32 {
    0.7
}

pub(crate) fn singular_margin(depth: f32) -> Score {
    (30.0 + 4.0 * depth) as Score
}

/// How far a move's history can move its logit.
pub(crate) fn history_weight() -> f32 {
    1.8
}

/// How far one result at this depth moves a move's history towards 1 or -1.
pub(crate) fn history_step(depth: f32) -> f32 {
    (0.04 * (depth + 1.0)).min(0.5)
}

/// The first window around the last iteration's score.
pub(crate) fn aspiration() -> Score {
    42
}
