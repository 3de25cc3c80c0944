//! The positions of self-play games, each with what the network should say of it.

use wuzi_engine::learning::{Features, Weights, outputs};
use wuzi_rules::{Color, Point, Position};

use crate::games::PlayedGame;

/// It holds only a place in a game, so that tens of millions fit in memory.
#[derive(Clone, Copy)]
pub(crate) struct Sample<'a> {
    game: &'a PlayedGame,
    moves: usize,
    /// For the side to move.
    pub(crate) win_rate: f32,
    /// `None` where every move loses.
    pub(crate) best: Option<Point>,
}

/// A sample, laid out as the network's inputs.
pub(crate) struct Example<'a> {
    pub(crate) sample: Sample<'a>,
    pub(crate) position: Position,
    pub(crate) features: Features,
    history: Vec<Point>,
}

/// `lambda` is how much of a position's target comes from the next position's.
pub(crate) fn of(game: &PlayedGame, lambda: f32) -> Vec<Sample<'_>> {
    let mut samples = Vec::new();
    let mut blacks_target = game.result_for(Color::Black);
    for (moves, played) in game.moves.iter().enumerate().rev() {
        let Some(search) = played.search else { continue };
        let for_mover = |rate: f32| if moves % 2 == 0 { rate } else { 1.0 - rate };
        // What followed says nothing of this position if a weak move was played in it, or if its result is forced.
        let is_forced = search.win_rate == 0.0 || search.win_rate == 1.0;
        let carried = if search.best != played.point || is_forced { 0.0 } else { lambda };
        blacks_target = carried * blacks_target + (1.0 - carried) * for_mover(search.win_rate);
        let best = (search.win_rate > 0.0).then_some(search.best);
        samples.push(Sample { game, moves, win_rate: for_mover(blacks_target), best });
    }
    samples
}

impl<'a> Sample<'a> {
    /// `None` for a position that the search never asks the network about.
    pub(crate) fn example(self, knows_history: bool) -> Option<Example<'a>> {
        let points = self.game.moves[..self.moves].iter().map(|played| played.point);
        let mut position = Position::new(self.game.size, self.game.rule);
        for point in points.clone() {
            position.board.set(point, Some(position.to_move));
            position.to_move = !position.to_move;
        }
        let history: Vec<Point> = if knows_history { points.collect() } else { Vec::new() };
        Some(Example { sample: self, features: Features::of(&position, &history)?, position, history })
    }
}

impl Example<'_> {
    /// The best move's place in `features.moves`.
    pub(crate) fn best(&self) -> Option<usize> {
        self.features.moves.iter().position(|candidate| Some(candidate.point) == self.sample.best)
    }

    /// The engine's value, and its logit for each of `features.moves`.
    pub(crate) fn engines_outputs(&self, weights: &Weights) -> (f32, Vec<f32>) {
        let points: Vec<Point> = self.features.moves.iter().map(|candidate| candidate.point).collect();
        outputs(weights, &self.position, &self.history, &points)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_target_follows_the_game_only_through_best_moves() {
        let game = "freestyle 15 black h8 i9=0.400 g7/i8=0.600 j6=0.200".parse().unwrap();
        let targets: Vec<f32> = of(&game, 0.5).iter().rev().map(|sample| sample.win_rate).collect();
        let expected = [0.4, 0.6, 0.1];
        assert!(targets.len() == 3 && targets.iter().zip(expected).all(|(a, b)| (a - b).abs() < 1e-6), "{targets:?}");
    }
}
