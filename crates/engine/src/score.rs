//! Scores, for the side to move: log-odds of winning, or far beyond those, a forced win and how soon.

pub(crate) type Score = i32;

pub(crate) const PER_LOGIT: f32 = 200.0;
pub(crate) const INFINITE: Score = 32_000;
const WIN: Score = 30_000;
/// Scores at least this large are forced wins.
pub(crate) const DECIDED: Score = WIN - 1000;

/// The score for making five with the `plies`-th move from the root.
pub(crate) fn win_in(plies: usize) -> Score {
    WIN - plies as Score
}

pub(crate) fn is_decided(score: Score) -> bool {
    score.abs() >= DECIDED
}

/// How many plies a decided score is from the five.
pub(crate) fn plies_to_five(score: Score) -> u32 {
    (WIN - score.abs()).unsigned_abs()
}

pub(crate) fn from_logit(logit: f32) -> Score {
    ((logit * PER_LOGIT) as Score).clamp(-4000, 4000)
}

pub(crate) fn win_rate(score: Score) -> f32 {
    1.0 / (1.0 + (-score as f32 / PER_LOGIT).exp())
}
