//! The positions that threads are searching just now. A thread that meets another's claim puts that move off and
//! takes the next, so that they share the work instead of repeating it (ABDADA).

use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

const SLOTS: usize = 1024;
/// In plies. A shallower search ends too soon for a claim to pay.
const LEAST_DEPTH: f32 = 2.0;

/// Each slot holds a position's hash, or zero. A claim that is overwritten or missed only costs some repeated work.
pub(crate) struct Claims(Box<[AtomicU64; SLOTS]>);

/// Lasts until it is dropped.
pub(crate) struct Claim<'a>(Option<&'a AtomicU64>);

impl Claims {
    pub(crate) fn new() -> Claims {
        Claims(Box::new([const { AtomicU64::new(0) }; SLOTS]))
    }
}

impl<'a> Claim<'a> {
    /// `None` if another thread is searching this position. A thread that searches alone has no `claims`.
    pub(crate) fn stake(claims: Option<&'a Claims>, hash: u64, depth: f32) -> Option<Claim<'a>> {
        let slot = claims.filter(|_| depth >= LEAST_DEPTH).map(|claims| &claims.0[hash as usize % SLOTS]);
        slot.is_none_or(|slot| slot.swap(hash, Relaxed) != hash).then(|| Claim(slot))
    }
}

impl Drop for Claim<'_> {
    fn drop(&mut self) {
        self.0.inspect(|slot| slot.store(0, Relaxed));
    }
}

#[cfg(test)]
mod tests {
    use wuzi_rules::{Game, Point, Settings, Size};

    use super::*;
    use crate::analysis::Analysis;
    use crate::cell::Cell;
    use crate::grid::Grid;
    use crate::limits::{Budget, Limits, Stop};
    use crate::margins::Margins;
    use crate::root::Root;
    use crate::search::{Search, Shared};
    use crate::simd::Simd;
    use crate::table::Table;
    use crate::weights::Weights;

    #[test]
    fn a_position_is_refused_to_others_just_while_its_claim_lasts() {
        let claims = Claims::new();
        let stake = |hash| Claim::stake(Some(&claims), hash, LEAST_DEPTH);
        let first = stake(7);
        assert_eq!(
            [first.is_some(), stake(7).is_some(), stake(7).is_some(), stake(8).is_some()],
            [true, false, false, true]
        );
        drop(first);
        assert!(stake(7).is_some());
    }

    fn game(moves: &str) -> Game {
        Game::from_text(Settings::default(), moves).unwrap()
    }

    fn analyse(moves: &str, choices: &[&str], claims: &Claims) -> Analysis {
        let cells: Vec<Cell> =
            choices.iter().map(|choice| Point::parse(choice, Size::default()).unwrap().into()).collect();
        let (position, weights, table) = (game(moves).position().clone(), Weights::frozen(), Table::new(0));
        let shared = Shared { margins: &Margins::FROZEN, table: &table, cache: None, claims: Some(claims) };
        let budget = Budget::start(Limits { depth: Some(6), ..Limits::default() }, &Stop::default());
        let evaluator = weights.evaluator(position.rule, Simd::SCALAR);
        let search = Search::new(Grid::new(&position), position.to_move, [Cell::NONE; 2], evaluator, shared, budget);
        let mut root = Root::new(search, &cells, 1, || 0);
        root.deepen(|_| ());
        root.analysis()
    }

    #[test]
    fn a_move_that_is_put_off_is_still_searched_at_the_root_and_below_it() {
        let (three, defences) = ("h8 h9 i8 i9 j8", ["g8", "k8"]);
        let claims = Claims::new();
        let _held = defences.map(|defence| {
            let defended = game(&format!("{three} {defence}"));
            Claim::stake(Some(&claims), Grid::new(defended.position()).hash(defended.position().to_move), LEAST_DEPTH)
        });
        for (moves, choices) in [(three, &defences[..]), ("h8 h9 i8 i9", &["j8"])] {
            assert_eq!(analyse(moves, choices, &claims), analyse(moves, choices, &Claims::new()), "{moves}");
        }
    }
}
